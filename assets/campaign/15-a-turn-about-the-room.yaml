name: A Turn About the Room
intro: The gazer will not take a step until it has had a good look at you.
hearts: 1
weapons: []
facing: north
map: |
  #########
  ####>####
  ###...###
  ##.....##
  #.......#
  #.......#
  #.......#
  ##.....##
  ###.@.###
  #########
things:
  - { kind: gazer, id: gazer, at: [4, 2] }
  - { kind: door, id: stair, at: [4, 2], side: north }
  - { kind: plate, at: [4, 5], opens: [stair] }
solution: n . e n e w w . n n n n n
tests:
  - name: its beam holds the player for a turn
    moves: n n
    expect: { turn: 1, events: [refused] }
  - name: circled closely, it turns on the plate and never steps
    moves: n . e n e w w . n n n
    expect: { player: [4, 3], creatures: { gazer: { at: [4, 5], facing: northwest } } }
  - name: walking straight at it is fatal
    moves: n . n . n
    expect: { status: lost, events: [strike] }
