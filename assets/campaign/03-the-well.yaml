name: The Well
intro: The guard takes the shortest way to you, but it hates to turn around.
theme: crypt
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
  - { kind: plaque, at: [3, 9], side: south, text: "Watch where it faces: that is where it means to go. Y." }
  - { kind: plaque, at: [1, 8], side: west, text: "This one never could admit a mistake. Once he has set off round the well, he would sooner go on than turn back. Y." }
solution: n e w w w n n n n e e n n un n
tests:
  - name: a feint to the east sends the guard the long way round
    moves: n e w w w n n n n
    expect: { player: [1, 4], creatures: { guard: { at: [4, 8], facing: west } } }
  - name: without the feint the guard bars the way
    moves: n w w n n n .
    expect: { status: lost, events: [strike] }
