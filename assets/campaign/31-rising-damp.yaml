name: Rising Damp
intro: It goes wherever the stone goes, and it never thinks about the way back.
hearts: 1
weapons: []
facing: north
map: |
  ###########
  ##>########
  ##.########
  #......#..#
  #......#..#
  #...####..#
  #.........#
  #.........#
  #.@.......#
  ###########
things:
  - { kind: seep, id: seep, at: [3, 2] }
solution: n n e e e e e w w w w w n n n n n
tests:
  - name: the straight way passes too near the wall
    moves: n n n n n
    expect: { status: lost, events: [strike] }
  - name: led to the end of the spur, the seep cannot get back
    moves: n n e e e e e w w w w w n n n
    expect: { player: [2, 3], creatures: { seep: { at: [4, 5] } } }
