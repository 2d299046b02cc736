name: Against the Grain
intro: A construct will slip round any corner. Even so, it does as the floor tells it.
theme: forge
hearts: 1
weapons: []
facing: north
map: |
  ###################
  #########>#########
  ########...########
  #...#.......AB#...#
  #.nOO...OOO...OOs.#
  #.nOOO...OwnnOOOs.#
  #.nOO#O.OOO.O#OOs.#
  #.nOOOO.....OOOOs.#
  #...###OO@OO###...#
  ###################
legend:
  A: { kind: construct, id: first }
  B: { kind: construct, id: second }
  w: { kind: arrow, facing: west }
  n: { kind: arrow, facing: north }
  s: { kind: arrow, facing: south }
things:
  - { kind: door, id: stair, at: [9, 2], side: north }
  - { kind: lever, at: [13, 3], side: north, opens: [stair] }
  - { kind: plaque, at: [9, 8], side: south, text: "The arrows kept the barrows from meeting. You may cross one or follow it, but nothing goes against it. Some ways in are not ways out. Y." }
  - { kind: plaque, at: [13, 3], side: east, text: "I built the constructs to fetch things. I never told them when to stop, or that people are not things. Y." }
solution: n w w n n n s s s e e e e n n n n e e un w w w w n n
tests:
  - name: neither construct can follow to the lever
    moves: n w w n n n s s s e e e e n n n n e e un
    expect: { player: [13, 3], creatures: { first: { at: [10, 5] }, second: { at: [8, 5] } } }
