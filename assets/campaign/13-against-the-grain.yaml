name: Against the Grain
intro: A construct will slip round any corner. Even so, it does as the floor tells it.
theme: forge
hearts: 1
weapons: []
facing: north
map: |
  #############
  ######>######
  #####...#####
  ##.......AB##
  #O...OOO...O#
  #OO...OwnnOO#
  #O#O.OOO.O#O#
  #OOO.....OOO#
  ######@OO####
  #############
legend:
  A: { kind: construct, id: first }
  B: { kind: construct, id: second }
  w: { kind: arrow, facing: west }
  n: { kind: arrow, facing: north }
things:
  - { kind: door, id: stair, at: [6, 2], side: north }
  - { kind: lever, at: [10, 3], side: north, opens: [stair] }
  - { kind: plaque, at: [6, 8], side: west, text: "The arrows kept the barrows from meeting. You may cross one or follow it, but nothing goes against it. Some ways in are not ways out. Y." }
  - { kind: plaque, at: [10, 3], side: east, text: "I built the constructs to fetch things. I never told them when to stop, or that people are not things. Y." }
solution: n w w n n n s s s e e e e n n n n e e un w w w w n n
tests:
  - name: neither construct can follow to the lever
    moves: n w w n n n s s s e e e e n n n n e e un
    expect: { player: [10, 3], creatures: { first: { at: [7, 5] }, second: { at: [5, 5] } } }
