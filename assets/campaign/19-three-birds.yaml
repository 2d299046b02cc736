name: Three Birds
intro: Three roaches, one bolt, and a stair that stays sealed while any of them lives.
theme: forge
hearts: 1
goal: clear
weapons: []
facing: north
map: |
  ###################
  #########>#########
  #...###.r...###...#
  #...#......r..#...#
  #..OOr...O....OO..#
  #..OO..O...O..OO..#
  #...#.OOOOOOO.#...#
  #...#.........#...#
  #######..x..#######
  #######OO@OO#######
  ###################
legend:
  r: { kind: roach }
  x: { kind: crossbow, count: 1 }
things:
  - { kind: plaque, at: [11, 8], side: east, text: "The proving range. A bolt goes through everything in its line, so the art is in getting everything into one. Y." }
  - { kind: plaque, at: [7, 2], side: north, text: "I made this bow for the day I would go down and undo it all myself. You will have noticed that I did not. Y." }
torches:
  - { at: [7, 2], side: west }
  - { at: [8, 2], side: north }
  - { at: [10, 2], side: north }
  - { at: [11, 2], side: east }
  - { at: [5, 3], side: north }
  - { at: [5, 3], side: west }
  - { at: [13, 3], side: north }
  - { at: [13, 3], side: east }
  - { at: [1, 4], side: west }
  - { at: [17, 4], side: east }
  - { at: [4, 5], side: south }
  - { at: [14, 5], side: south }
  - { at: [5, 6], side: west }
  - { at: [13, 6], side: east }
  - { at: [6, 7], side: south }
  - { at: [12, 7], side: south }
  - { at: [8, 9], side: south }
  - { at: [10, 9], side: south }
props:
  - { kind: ladle, at: [7, 5] }
  - { kind: ladle, at: [11, 5] }
  - { kind: ladle, at: [9, 4] }
  - { kind: furnace, at: [1, 5], side: west }
  - { kind: furnace, at: [17, 5], side: east }
  - { kind: tools, at: [6, 3], side: north }
  - { kind: gears, at: [12, 3], side: north }
  - { kind: anvil, at: [7, 8], side: west }
  - { kind: ingots, at: [5, 7], side: south }
  - { kind: trough, at: [13, 7], side: south }
solution: n e w n e e e e n n n n cw w w w w n n
tests:
  - name: one bolt takes all three
    moves: n e w n e e e e n n n n cw
    expect: { pack: { bolts: 0 }, events: [shoot, death, unseal] }
