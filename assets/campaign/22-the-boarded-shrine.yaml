name: The Boarded Shrine
intro: You have no axe for those boards, but the hulk has never gone round what it could go through.
hearts: 1
weapons: []
facing: north
map: |
  ###########
  #...###...#
  #...=>=...#
  #...=O=...#
  #.#.....#.#
  #.#.....#.#
  #.#.....#.#
  #.........#
  ###.....###
  ###..@..###
  ###########
things:
  - { kind: hulk, id: hulk, at: [6, 4] }
solution: n n w w w w n n n n s s s s e e e e e e n n n w w w n n e
tests:
  - name: the hulk cuts the corner through the boards
    moves: n n w w w w n n n n s
    expect: { status: playing, creatures: { hulk: { at: [3, 2] } }, events: [smash] }
  - name: walking up the nave is fatal
    moves: n n n
    expect: { status: lost, events: [strike] }
