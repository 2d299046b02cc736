name: Ducks and Drakes
intro: One crate makes a bridge, and a bridge is also a dam. Mind which side the skipper is on.
hearts: 1
weapons: []
facing: north
map: |
  #############
  ##########>##
  ######.....##
  #~~~~~~~~~~~#
  #OOOOO.OOOOO#
  #...........#
  #...........#
  #.....@.....#
  #############
things:
  - { kind: skipper, id: skipper, at: [4, 3] }
  - { kind: crate, at: [6, 4] }
  - { kind: teleporter, id: west, at: [1, 5], to: [6, 5] }
  - { kind: teleporter, id: east, at: [11, 5], to: [6, 5] }
solution: n w w w w w n n n n e e e e n
tests:
  - name: the skipper keeps level, and lies where the crate would go
    moves: n n n
    expect: { player: [6, 5], creatures: { skipper: { at: [6, 3] } }, events: [refused] }
  - name: dammed to the west, it cannot follow
    moves: n w w w w w n n n n e e
    expect: { hearts: 1, creatures: { skipper: { at: [5, 3] } } }
  - name: dammed to the east, it has the towpath
    moves: n e e e e e n n n n e e e e n
    expect: { status: lost }
