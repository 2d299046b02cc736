name: By Hook or by Crook
intro: The slayer treads exactly where you trod, and its hook takes whatever is in front of it.
hearts: 1
weapons: []
facing: north
map: |
  #########
  ####>####
  ####.####
  #.......#
  #.OO.OO.#
  #.OO.OO.#
  #.......#
  #OOO.OOO#
  #OOO@OOO#
  #########
things:
  - { kind: slayer, id: slayer, at: [1, 3] }
  - { kind: brain, id: brain, at: [4, 2] }
solution: n n n n n e w e e e s s s w w w n n n n n
tests:
  - name: the hook clears the doorway
    moves: n n n n n e w e e e s s s w
    expect: { creatures: { brain: gone }, events: [hook, death] }
  - name: waiting at the doorway is fatal
    moves: n n n n n . . . . . . . .
    expect: { status: lost }
