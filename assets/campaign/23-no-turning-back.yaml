name: No Turning Back
intro: The way out is sealed while the serpent lives. It has never in its life gone backwards.
theme: ruin
hearts: 1
weapons: []
goal: clear
facing: north
map: |
  #################
  ###...........###
  #...#..#.#..#...#
  #.#.##OOOOO##.#.#
  #..OO...>...OO..#
  #.###.......###.#
  #..OO..O.O..OO..#
  #.#OO..O.O..OO#.#
  #..OO..O.O..OO..#
  #.###.......###.#
  #..OO...@...OO..#
  #################
things:
  - { kind: serpent, id: serpent, at: [6, 6], tail: n n e }
  - { kind: door, at: [8, 8], side: south, open: true }
  - { kind: plaque, at: [5, 9], side: west, text: "It was an earthworm. With nowhere to put its head it frets itself shorter, a length at a time. Y." }
  - { kind: plaque, at: [11, 9], side: east, text: "Visitors are asked to shut the gate behind them." }
solution: n n . s s n n us n n n n w w s s n e n e .
tests:
  - name: with nowhere to go, it starts to shrink
    moves: n n . s s n n us n n n n w w s s n e n
    expect: { wounds: { serpent: 1 } }
  - name: the way out is sealed while it lives
    moves: n n n n n n
    expect: { status: playing, player: [8, 4] }
