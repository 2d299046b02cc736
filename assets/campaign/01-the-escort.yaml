name: The Escort
intro: Nothing down here moves until you do, so take your time and look about you.
hearts: 3
mapped: true
weapons: []
facing: north
map: |
  #############
  ######>######
  #####...#####
  ##......#####
  ##.##...#####
  ##.##OOO#####
  #...#OOO#...#
  #...........#
  #...#...#...#
  #####O.O#####
  ####.O.O.####
  ####.O.O.####
  ####.O.O.####
  ####.O.O.####
  ####.O.O.####
  ####OO@OO####
  #############
things:
  - { kind: chaser, id: left, at: [4, 10] }
  - { kind: chaser, id: right, at: [8, 10] }
solution: n n n n n n n n w w w w n n n n e e e e n n
tests:
  - name: the guards keep step beyond the drop, and cannot strike across it
    moves: n n n n . .
    expect: { player: [6, 11], hearts: 3, creatures: { left: { at: [4, 11] }, right: { at: [8, 11] } } }
  - name: the straight way ends at the chasm
    moves: n n n n n n n n n
    expect: { turn: 8, player: [6, 7], events: [refused] }
