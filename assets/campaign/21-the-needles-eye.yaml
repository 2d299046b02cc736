name: The Needle's Eye
intro: Things have grown in the king's garden. For once, be glad that you are small.
theme: ruin
hearts: 1
weapons: []
facing: north
map: |
  #################
  ########>########
  #OO#.........#OO#
  #OOO.........OOO#
  #OO#..#...#..#OO#
  #OOO..#...#..OOO#
  #OO#..#.@.#..#OO#
  ####..##.##..####
  ####.##...##.####
  ####.........####
  #######...#######
  #######.g.#######
  #################
legend:
  g: { kind: gold }
things:
  - { kind: hulk, id: hulk, at: [7, 2] }
  - { kind: plaque, at: [9, 6], side: east, text: "He was the under-gardener, and used to come in by the little door behind you. Y." }
  - { kind: plaque, at: [8, 11], side: south, text: "The time that I took from the city had to drain somewhere. I chose the garden. I thought it might help the roses. Y." }
solution: s s s e e e e n n s s w e w w w w n n n n n n n n
tests:
  - name: the hulk cannot follow through the doorway
    moves: s s . . . .
    expect: { status: playing, player: [8, 8], creatures: { hulk: { at: [7, 5], facing: south } } }
  - name: there is no slipping past it in the nave
    moves: e n n
    expect: { status: lost, events: [strike] }
