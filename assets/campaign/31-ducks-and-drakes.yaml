name: Ducks and Drakes
intro: Below the garden, the water that drove the clock. One crate makes a bridge, and a bridge is also a dam.
theme: cistern
hearts: 1
weapons: []
facing: north
map: |
  ###################
  #..........########
  #~~~~~~~~~~########
  #~~#~~#~~#~########
  #~~~~~~~~####>#####
  #~~#~~~##.....##..#
  #~~~~~~~~~~~~~~~~~#
  #OOOOOOOO.OOOOOOOO#
  #.O#...........#O.#
  ####...........####
  ######...@...######
  ########...########
  ###################
things:
  - { kind: skipper, id: skipper, at: [7, 6] }
  - { kind: crate, at: [9, 7] }
  - { kind: teleporter, at: [4, 8], to: [9, 8] }
  - { kind: plaque, at: [12, 10], side: east, text: "A skipper keeps level with you, step for step. You will have to get somewhere without stepping. Y." }
  - { kind: plaque, at: [9, 11], side: south, text: "Every drop down here is still falling. The clock wants two things: its water, and a weight. I shall explain about the weight. Y." }
solution: n w w w w w n n n n e e e e n
tests:
  - name: the skipper keeps level, and lies where the crate would go
    moves: n n n
    expect: { player: [9, 8], creatures: { skipper: { at: [9, 6] } }, events: [refused] }
  - name: dammed to the west, it cannot follow
    moves: n w w w w w n n n n e e
    expect: { hearts: 1, creatures: { skipper: { at: [8, 6] } } }
