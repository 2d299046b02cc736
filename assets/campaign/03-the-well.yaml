name: The Well
intro: The guard takes the shortest way to you, but it hates to turn around.
theme: crypt
hearts: 1
weapons: []
facing: north
map: |
  #############
  ######...####
  ####>#OOO####
  #..#.....#..#
  #.OO.OOO.OO.#
  #.OO.OOO.OO.#
  #.OO.OOO.OO.#
  #..#..@..#..#
  #############
things:
  - { kind: door, at: [4, 3], side: north }
  - { kind: chaser, id: guard, at: [6, 3], facing: west }
  - { kind: plaque, at: [6, 7], side: south, text: "Watch where it faces: that is where it means to go. Y." }
  - { kind: plaque, at: [4, 7], side: west, text: "This one never could admit a mistake. Once he has set off round the well, he would sooner go on than turn back. Y." }
solution: e e w w w w n n n n un n
tests:
  - name: a feint to the east sends the guard the long way round
    moves: e e w w w w n n n n
    expect: { player: [4, 3], creatures: { guard: { at: [6, 7], facing: west } } }
  - name: without the feint the guard bars the way
    moves: w w n n
    expect: { status: lost, events: [strike] }
