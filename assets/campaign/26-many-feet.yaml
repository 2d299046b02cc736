name: Many Feet
intro: Three plates, all out of reach. Every roach that hatches makes straight for you.
theme: ruin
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
  - { kind: plaque, at: [4, 9], side: west, text: "It kept bees once. What it keeps now will walk to the end of a pier for you, and never think to walk back. Y." }
solution: e e n . w w w w w e e e . e e e e e . . . e
tests:
  - name: roaches that all make for one place press one plate
    moves: n e e e e e . . . . . . . . . . . . . . . . . . . . e
    expect: { status: playing, events: [refused] }
