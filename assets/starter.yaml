# A small puzzle to begin from. Change anything: your comments are kept.
name: My first level
hearts: 1
weapons: none
facing: east
map: |
  #############
  #.......#####
  #.@..#..#####
  #.......#...#
  #..........>#
  #.......#...#
  #############
  #############
  #############
  #############
things:
  - { kind: door, id: gate, at: [8, 4], side: west }
  - { kind: lever, at: [2, 5], side: south, opens: gate }
  - { kind: chaser, at: [7, 1], facing: west }
