name: No Turning Back
intro: The way out is sealed while the serpent lives. It has never in its life gone backwards.
hearts: 1
weapons: []
goal: clear
facing: north
map: |
  #########
  #...>...#
  #.......#
  #..O.O..#
  #..O.O..#
  #..O.O..#
  #.......#
  #...@...#
  #########
things:
  - { kind: serpent, id: serpent, at: [2, 3], tail: n n e }
  - { kind: door, at: [4, 5], side: south, open: true }
solution: w w w e n e e n n n s s s . un . . e e n n n n n w w
tests:
  - name: with the door shut in its face, it starts to shrink
    moves: w w w e n e e n n n s s s . un
    expect: { creatures: { serpent: { at: [4, 5] } }, wounds: { serpent: 1 } }
  - name: the way out is sealed while it lives
    moves: n n n n n n
    expect: { status: playing, player: [4, 1] }
