name: Ducks and Drakes
intro: Below the garden, the water that drove the clock. One crate makes a bridge, and a bridge is also a dam.
theme: cistern
hearts: 1
weapons: []
facing: north
map: |
  #############
  ##########>##
  #~~~##.....##
  #~~~~~~~~~~~#
  #OOOOO.OOOOO#
  #...........#
  #...........#
  ###...@...###
  #####...#####
  #############
things:
  - { kind: skipper, id: skipper, at: [4, 3] }
  - { kind: crate, at: [6, 4] }
  - { kind: teleporter, at: [1, 5], to: [6, 5] }
  - { kind: plaque, at: [9, 7], side: east, text: "A skipper keeps level with you, step for step. You will have to get somewhere without stepping. Y." }
  - { kind: plaque, at: [6, 8], side: south, text: "Every drop down here is still falling. The clock wants two things: its water, and a weight. I shall explain about the weight. Y." }
solution: n w w w w w n n n n e e e e n
tests:
  - name: the skipper keeps level, and lies where the crate would go
    moves: n n n
    expect: { player: [6, 5], creatures: { skipper: { at: [6, 3] } }, events: [refused] }
  - name: dammed to the west, it cannot follow
    moves: n w w w w w n n n n e e
    expect: { hearts: 1, creatures: { skipper: { at: [5, 3] } } }
