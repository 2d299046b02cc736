name: The Colossus
intro: No brick ever laid has stopped the old king, but he has never had to share his hall.
hearts: 1
weapons: []
facing: north
map: |
  #############
  ######>######
  ####.....####
  ##.........##
  #...........#
  #..#.....#..#
  #...........#
  #...%...%...#
  #...........#
  ##.%.....%.##
  #...........#
  ####..@..####
  #############
things:
  - { kind: door, id: stair, at: [6, 2], side: north }
  - { kind: lever, at: [11, 7], side: east, opens: [stair] }
  - { kind: colossus, id: colossus, at: [5, 3] }
  - { kind: hulk, id: hulk, at: [8, 3] }
torches:
  - { at: [4, 2], side: north }
  - { at: [8, 2], side: north }
  - { at: [2, 3], side: north }
  - { at: [10, 3], side: north }
  - { at: [4, 5], side: west }
  - { at: [8, 5], side: east }
  - { at: [3, 6], side: north }
  - { at: [9, 6], side: north }
  - { at: [1, 6], side: west }
  - { at: [11, 6], side: east }
  - { at: [2, 9], side: west }
  - { at: [10, 9], side: east }
  - { at: [4, 11], side: west }
  - { at: [8, 11], side: east }
solution: n w w w w n n n n n n e e e e e e e e e s s s ue n n n w w w w w n n n
tests:
  - name: led round the hall, the giants jam and leave time for the lever
    moves: n w w w w n n n n n n e e e e e e e e e s s s ue
    expect: { status: playing, player: [11, 7], events: [lever, bonk] }
  - name: running straight for the lever is fatal
    moves: n e e e e n n n e ue
    expect: { status: lost, events: [strike] }
