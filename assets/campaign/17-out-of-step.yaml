name: Out of Step
intro: The gate wants both plates down at once. These two have been missing each other for three hundred years.
theme: forge
hearts: 1
weapons: []
facing: north
map: |
  #################
  ########>########
  #..####...####..#
  #.O#+++...+++#O.#
  #.OO+O+...+O+OO.#
  #.O#+++...+++#O.#
  #..##.......##..#
  ######.....######
  #######...#######
  ##...##...##...##
  ##.............##
  ##...##...##...##
  #######.@.###?###
  ############.*.##
  #################
legend:
  '*': { kind: relic }
things:
  - { kind: citizen, id: early, at: [6, 5], stations: [[6, 3], [4, 5]] }
  - { kind: citizen, id: late, at: [12, 4], stations: [[12, 5], [10, 3]] }
  - { kind: arrow, at: [6, 4], facing: north }
  - { kind: arrow, at: [4, 4], facing: south }
  - { kind: arrow, at: [10, 4], facing: north }
  - { kind: arrow, at: [12, 4], facing: south }
  - { kind: door, id: stair, at: [8, 2], side: north }
  - { kind: plate, at: [6, 3], opens: [stair] }
  - { kind: plate, at: [10, 3], opens: [stair] }
  - { kind: plaque, at: [7, 8], side: west, text: "They will not hurt you. They are only people, on their way to work. If you stand in the road, they wait. Y." }
  - { kind: plaque, at: [9, 2], side: east, text: "He had the early shift and she the late. They were to be married on the Sunday. I stopped the city on the Saturday. Y." }
  - { kind: door, at: [5, 10], side: east }
  - { kind: door, at: [11, 10], side: west }
  - { kind: plaque, at: [2, 10], side: west, text: "His lodging. A best coat, brushed, and a speech with most of it crossed out. Y." }
  - { kind: plaque, at: [14, 10], side: east, text: "Her lodging. She did not trust him to keep the loving cup, and it is still behind the south wall. Y." }
solution: n n n n n n n n . e e . . . . . w w n n . . . . . . n
tests:
  - name: left alone, they never open the gate
    moves: n n n n . . . . n n n n n n . n . n . n . n . n . n . n . n
    expect: { status: playing, player: [8, 2], events: [refused] }
  - name: held up for three turns, one falls into step with the other
    moves: n n n n . . . . n n n n n w w . . . . . e
    expect: { creatures: { early: { at: [6, 3] }, late: { at: [10, 3] } }, events: [door] }
  - name: the loving cup is behind the wall of her lodging
    moves: n n e e ue e e s e us s s n n w n w w w n n n n n n . e . . . . . w w n n . . . . . . n
    expect: { status: won, pack: { relics: 1 } }
