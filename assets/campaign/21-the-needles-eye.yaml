name: The Needle's Eye
intro: For the first time tonight, be glad that you are small.
hearts: 1
weapons: []
facing: north
map: |
  ###########
  #####>#####
  #.........#
  #.........#
  #..#...#..#
  #..#...#..#
  #..#.@.#..#
  #..##.##..#
  #.##...##.#
  #.........#
  ###########
things:
  - { kind: hulk, id: hulk, at: [4, 2] }
solution: s s s e e e e n n n s s s w w w w n n n n n n n n
tests:
  - name: the hulk cannot follow through the doorway
    moves: s s . . . .
    expect: { status: playing, player: [5, 8], creatures: { hulk: { at: [4, 5], facing: south } } }
  - name: there is no slipping past it in the nave
    moves: e n n
    expect: { status: lost, events: [strike] }
