name: Out of Step
intro: The gate wants both plates down at once. These two have been missing each other for three hundred years.
theme: forge
hearts: 1
weapons: []
facing: north
map: |
  ###########
  #####>#####
  ####...####
  #+++...+++#
  #+O+...+O+#
  #+++...+++#
  ##.......##
  ###.....###
  ####.@.####
  ###########
things:
  - { kind: citizen, id: early, at: [3, 5], stations: [[3, 3], [1, 5]] }
  - { kind: citizen, id: late, at: [9, 4], stations: [[9, 5], [7, 3]] }
  - { kind: arrow, at: [3, 4], facing: north }
  - { kind: arrow, at: [1, 4], facing: south }
  - { kind: arrow, at: [7, 4], facing: north }
  - { kind: arrow, at: [9, 4], facing: south }
  - { kind: door, id: stair, at: [5, 2], side: north }
  - { kind: plate, at: [3, 3], opens: [stair] }
  - { kind: plate, at: [7, 3], opens: [stair] }
  - { kind: plaque, at: [4, 8], side: west, text: "They will not hurt you. They are only people, on their way to work. If you stand in the road, they wait. Y." }
  - { kind: plaque, at: [6, 2], side: east, text: "He had the early shift and she the late. They were to be married on the Sunday. I stopped the city on the Saturday. Y." }
solution: n n n n n w w . . . . . e e n . . . . . . n
tests:
  - name: left alone, they never open the gate
    moves: n n n n n n . n . n . n . n . n . n . n . n
    expect: { status: playing, player: [5, 2], events: [refused] }
  - name: held up for three turns, one falls into step with the other
    moves: n n n n n w w . . . . . e
    expect: { creatures: { early: { at: [3, 3] }, late: { at: [7, 3] } }, events: [door] }
