name: The Boarded Shrine
intro: You have no axe for those boards, but a hulk never goes round what it can go through.
theme: ruin
hearts: 1
weapons: []
facing: north
map: |
  ###############
  ###...###...###
  #OO...=>=...OO#
  #OO...=O=...OO#
  ###.#.....#.###
  ###.#.....#.###
  ###.#.....#.###
  #.?.........###
  #*###.....#####
  #####..@..#####
  ###############
legend:
  '*': { kind: relic }
things:
  - { kind: hulk, id: hulk, at: [8, 4] }
  - { kind: plaque, at: [5, 8], side: west, text: "The king had the shrine boarded up because it held a sundial. Stand where the boards are the short way to you. Y." }
  - { kind: plaque, at: [11, 7], side: east, text: "I saved the gnomon. It is as far from this notice as the walk allows, and one wall further. Y." }
solution: w n w n n n n n w w s s s s e e e e e e n n n w w w n n e
tests:
  - name: the hulk cuts the corner through the boards
    moves: w n w n n n n n w w
    expect: { status: playing, events: [smash] }
  - name: walking up the nave is fatal
    moves: n n n
    expect: { status: lost, events: [strike] }
  - name: the relic can be fetched from the west wall
    moves: w n n w w w uw w w s n e e n n n n s s s s e e e e e e n n n w w w n n e
    expect: { status: won, pack: { relics: 1 } }
