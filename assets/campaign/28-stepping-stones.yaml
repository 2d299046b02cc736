name: Stepping Stones
intro: One toe on solid ground is all that a hulk needs. It goes where you could never follow.
theme: ruin
roof: 4
hearts: 1
weapons: []
facing: north
map: |
  ###############
  #.OOOOOOOOOOO.#
  #.OOHOOOOOOOO.#
  #.OOOO.OO.OOO.#
  #.OOO...OOOOO.#
  #.OOOOOOOOOOO.#
  #.OO.OO.OOOOO.#
  #.OO.OOOPO.OO.#
  #.OOOOOOOOOOO.#
  #.OOOOOOOOOOO.#
  #.............#
  #####.@.##.####
  ##########>####
legend:
  H: { kind: hulk, id: hulk }
  P: { kind: plate, opens: [stair] }
things:
  - { kind: door, id: stair, at: [10, 11], side: south }
  - { kind: plaque, at: [5, 11], side: west, text: "The lawn fell in, and he still does his rounds. He only ever steps nearer to you, so think where you would like him to want to be. Y." }
solution: e n e e e e e e n n n n n n s . n n s s s s s s s w w w w w w e e e s s
tests:
  - name: it crosses the gaps to stand on the plate
    moves: e n e e e e e e n n n n n n s . n n s s s s s s s w w w w w w e e e
    expect: { status: playing, events: [plate, door] }
