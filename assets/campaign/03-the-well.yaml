name: The Well
intro: The guard takes the shortest way to you, but it hates to turn around.
hearts: 1
weapons: []
facing: north
map: |
  #######
  ###>###
  ##...##
  ##...##
  #.....#
  #.OOO.#
  #.OOO.#
  #.OOO.#
  #.....#
  #OO@OO#
  #######
things:
  - { kind: door, at: [3, 2], side: north }
  - { kind: chaser, id: guard, at: [3, 2], facing: east }
solution: n e w w w n n n n e e n n un n
tests:
  - name: a feint to the east sends the guard the long way round
    moves: n e w w w n n n n
    expect: { player: [1, 4], creatures: { guard: { at: [4, 8], facing: west } } }
  - name: without the feint the guard bars the way
    moves: n w w n n n .
    expect: { status: lost, events: [strike] }
