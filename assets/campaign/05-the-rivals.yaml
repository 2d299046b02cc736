name: The Rivals
intro: These two have never once agreed on who goes first.
hearts: 1
weapons: []
facing: north
map: |
  #######
  ###>###
  #.....#
  #OO.OO#
  #.....#
  #.....#
  #O...O#
  #.....#
  #..@..#
  #######
things:
  - { kind: door, id: stair, at: [3, 2], side: north }
  - { kind: lever, at: [1, 2], side: north, opens: [stair] }
  - { kind: chaser, id: left, at: [1, 5] }
  - { kind: chaser, id: right, at: [5, 5] }
solution: e e w w n n n n n n w w un e e n
tests:
  - name: both guards want the cell that the player left, and neither yields
    moves: e e w w n n n n n n w w un
    expect: { player: [1, 2], creatures: { left: { at: [4, 7] }, right: { at: [3, 8] } }, events: [lever, bonk] }
  - name: walking between the guards is fatal
    moves: n n n
    expect: { status: lost, events: [strike] }
