name: Three Birds
intro: Three roaches, one bolt, and a stair that stays sealed while any of them lives.
theme: forge
hearts: 1
goal: clear
weapons: []
facing: north
map: |
  ###################
  #...#####>#####...#
  #.#.###.r...###.#.#
  #...O......r..O...#
  #.#.Or...O....O.#.#
  #...O..O...O..O...#
  #.#.O.OOOOOOO.O.#.#
  #...O.........O...#
  #######..x..#######
  #######OO@OO#######
  ###################
legend:
  r: { kind: roach }
  x: { kind: crossbow, count: 1 }
things:
  - { kind: plaque, at: [11, 8], side: east, text: "The proving range. A bolt goes through everything in its line, so the art is in getting everything into one. Y." }
  - { kind: plaque, at: [7, 2], side: north, text: "I made this bow for the day I would go down and undo it all myself. You will have noticed that I did not. Y." }
solution: n e w n e e e e n n n n cw w w w w n n
tests:
  - name: one bolt takes all three
    moves: n e w n e e e e n n n n cw
    expect: { pack: { bolts: 0 }, events: [shoot, death, unseal] }
