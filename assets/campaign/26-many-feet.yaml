name: Many Feet
intro: Three plates, and you cannot reach one of them. Every roach that hatches makes straight for you.
hearts: 1
weapons: []
facing: north
map: |
  ############
  #####..#####
  ###......###
  ##........##
  ##........##
  ##.OO.OOO.##
  #OOOOOOOOOO#
  #..........#
  #..........>
  ####.@..####
  ############
things:
  - { kind: hive, id: hive, at: [5, 1], brood: 3, every: 6 }
  - { kind: door, id: stair, at: [10, 8], side: east }
  - { kind: plate, at: [2, 5], opens: [stair] }
  - { kind: plate, at: [5, 5], opens: [stair] }
  - { kind: plate, at: [9, 5], opens: [stair] }
solution: n n . . . . . . w w w w . . . . . . . . e e e e e e e e e s . . e
tests:
  - name: roaches that all make for one place press one plate
    moves: n e e e e e . . . . . . . . . . . . . . . . . . . . e
    expect: { status: playing, events: [refused] }
