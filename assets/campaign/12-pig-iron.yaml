name: Pig Iron
intro: A golem walks straight at you, and if something is in the way, it waits for that to change.
theme: forge
hearts: 1
weapons: []
facing: north
map: |
  #######################
  ###########>###########
  #.....###.....###.....#
  #.O.OO#A.......B#OO.O.#
  #.O.OOO..O...O..OOO.O.#
  #.O.OOO.PO...OP.OOO.O.#
  #.O.OOO..O...O..OOO.O.#
  #.O.OO#.........#OO.O.#
  #.....###.....###.....#
  #########OO@OO#########
  #######################
legend:
  A: { kind: golem, id: sow }
  B: { kind: golem, id: boar }
  P: { kind: plate, opens: [stair] }
things:
  - { kind: door, id: stair, at: [11, 2], side: north }
  - { kind: plaque, at: [11, 9], side: south, text: "My first attempt at a mind. Put a casting trough between you and it, and it will stand at the edge until the end of the world. Y." }
  - { kind: plaque, at: [13, 2], side: north, text: "They carried every wheel of the Stillness on their backs. Stupid, tireless and sure of the way: I see now where they got it from. Y." }
torches:
  - { at: [10, 2], side: north }
  - { at: [12, 2], side: north }
  - { at: [1, 3], side: west }
  - { at: [7, 3], side: west }
  - { at: [8, 3], side: north }
  - { at: [14, 3], side: north }
  - { at: [15, 3], side: east }
  - { at: [21, 3], side: east }
  - { at: [6, 4], side: north }
  - { at: [16, 4], side: north }
  - { at: [6, 6], side: south }
  - { at: [16, 6], side: south }
  - { at: [1, 7], side: west }
  - { at: [7, 7], side: west }
  - { at: [8, 7], side: south }
  - { at: [14, 7], side: south }
  - { at: [15, 7], side: east }
  - { at: [21, 7], side: east }
  - { at: [10, 9], side: south }
  - { at: [12, 9], side: south }
solution: n n e e e w w w w w w e e e n n n n n n
tests:
  - name: each golem is caught on a plate, behind a trough
    moves: n n e e e w w w w w w e e e n n n n n
    expect: { player: [11, 2], creatures: { sow: { at: [8, 5] }, boar: { at: [14, 5] } } }
