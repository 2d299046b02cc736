name: Many Feet
intro: Three plates, all out of reach. Every roach that hatches makes straight for you.
theme: ruin
hearts: 1
weapons: []
facing: north
map: |
  ##################
  #...####..####...#
  #.#.##......##.#.#
  #...O........O...#
  #.#.O........O.#.#
  #...#.OO.OOO.#...#
  #OOOOOOOOOOOOOOOO#
  ####..........####
  #..?..........>###
  #..####.@..#######
  #*.###......######
  ######.O..O.######
  ######......######
  ##################
legend:
  '*': { kind: relic }
things:
  - { kind: hive, id: hive, at: [8, 1], brood: 3, every: 6 }
  - { kind: door, id: stair, at: [13, 8], side: east }
  - { kind: plate, at: [5, 5], opens: [stair] }
  - { kind: plate, at: [8, 5], opens: [stair] }
  - { kind: plate, at: [12, 5], opens: [stair] }
  - { kind: plaque, at: [7, 9], side: west, text: "It kept bees once. What it keeps now will walk to the end of a pier for you, and never think to walk back. Y." }
  - { kind: plaque, at: [8, 12], side: south, text: "The beekeeper hid the last of the honey behind the sunset end of the terrace, where the bees would not think to look. Y." }
torches:
  - { at: [8, 1], side: west }
  - { at: [9, 1], side: east }
  - { at: [1, 2], side: west }
  - { at: [6, 2], side: north }
  - { at: [11, 2], side: north }
  - { at: [16, 2], side: east }
  - { at: [4, 4], side: south }
  - { at: [13, 4], side: south }
  - { at: [5, 5], side: west }
  - { at: [12, 5], side: east }
  - { at: [1, 6], side: west }
  - { at: [16, 6], side: east }
  - { at: [4, 7], side: west }
  - { at: [13, 7], side: east }
  - { at: [1, 8], side: west }
  - { at: [5, 8], side: south }
  - { at: [12, 8], side: south }
  - { at: [7, 9], side: west }
  - { at: [10, 9], side: east }
  - { at: [6, 11], side: west }
  - { at: [11, 11], side: east }
solution: e e n . w w w w w e e e . e e e e e . . . e
tests:
  - name: roaches that all make for one place press one plate
    moves: n e e e e e . . . . . . . . . . . . . . . . . . . . e
    expect: { status: playing, events: [refused] }
  - name: the relic is in the honey store
    moves: n w w w w uw w w s s w e n n e e e e e e e e e e e e
    expect: { status: won, pack: { relics: 1 } }
