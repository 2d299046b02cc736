name: The Escort
intro: Nothing down here moves until you do, so take your time and look about you.
theme: crypt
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
  - { kind: plaque, at: [6, 15], side: south, text: "The way you came has closed, and I am sorry about that. It is the first of several things I am sorry about. Y." }
  - { kind: plaque, at: [1, 7], side: west, text: "To whoever comes: the king was afraid of time, so I stopped it for him. Nothing here moves unless someone living does. Each step you take, you lend them one. Ysolde, clockmaker." }
  - { kind: plaque, at: [11, 7], side: east, text: "I bound the king's guard to this crypt. They were decent men, and they will kill you if they can reach you. Y." }
  - { kind: plaque, at: [7, 3], side: east, text: "The great water clock is at the very bottom. Start it, and we may all grow old at last. Y." }
  - { kind: door, id: gate, at: [6, 9], side: north }
  - { kind: plate, at: [4, 10], opens: [gate] }
  - { kind: plate, at: [8, 10], opens: [gate] }
solution: n n n n n n n n w w w w n n n n e e e e n n
tests:
  - name: the guards keep step beyond the drop, and cannot strike across it
    moves: n n n n . .
    expect: { player: [6, 11], hearts: 3, creatures: { left: { at: [4, 11] }, right: { at: [8, 11] } } }
  - name: the straight way ends at the chasm
    moves: n n n n n n n n n
    expect: { turn: 8, player: [6, 7], events: [refused] }
