name: The Rivals
intro: These two have never once agreed on who goes first.
theme: crypt
hearts: 1
weapons: []
facing: north
map: |
  #############
  ######>######
  ####.....####
  #.OOOO.OOOO.#
  #.O#.....#O.#
  #.OO.....OO.#
  #.O#O...O#O.#
  #.OO.....OO.#
  ####..@..####
  #############
things:
  - { kind: door, id: stair, at: [6, 2], side: north }
  - { kind: lever, at: [4, 2], side: north, opens: [stair] }
  - { kind: chaser, id: left, at: [4, 5] }
  - { kind: chaser, id: right, at: [8, 5] }
  - { kind: plaque, at: [8, 8], side: east, text: "Two captains, commissioned on the same morning. If both want the same flagstone, neither will have it. Y." }
  - { kind: plaque, at: [4, 2], side: west, text: "I could have made one yield to the other. It was three lines of brass, and I was tired. It may be the kindest thing I did. Y." }
solution: n w s e n n n n n n w w un e e n
tests:
  - name: both guards want the cell that the player left, and neither yields
    moves: e e w w n n n n n n w w un
    expect: { player: [4, 2], creatures: { left: { at: [7, 7] }, right: { at: [6, 8] } }, events: [lever, bonk] }
  - name: walking between the guards is fatal
    moves: n n n
    expect: { status: lost, events: [strike] }
