name: Rising Damp
intro: It goes wherever the stone goes, and it never thinks about the way back.
theme: cistern
hearts: 1
weapons: []
facing: north
map: |
  ###################
  ##>################
  ##.################
  #......#..#########
  #......#..?*#######
  #...####..###.....#
  #.........~~~~~~~.#
  #.........~~#~~#~.#
  #.@...~~~~~~~~~~~.#
  ######~~~#~~#~~#~.#
  ######~~~~~~~~~~~.#
  ######............#
  ###################
legend:
  '*': { kind: relic }
things:
  - { kind: seep, id: seep, at: [3, 2] }
  - { kind: plaque, at: [1, 7], side: west, text: "Keep a pace from any wall that looks back at you. It cannot cross open floor, however short the cut. Y." }
  - { kind: plaque, at: [9, 3], side: north, text: "One stone in the east wall of this bay is drier than the rest. Y." }
solution: n n e e e e e w w w w w n n n n n
tests:
  - name: the straight way passes too near the wall
    moves: n n n n n
    expect: { status: lost, events: [strike] }
  - name: led to the end of the spur, the seep cannot get back
    moves: n n e e e e e w w w w w n n n
    expect: { player: [2, 3], creatures: { seep: { at: [4, 5] } } }
  - name: the relic is in the wall of the east bay
    moves: e e e n e e e e n n n ue e e w w s s s w w w w w w w n n n n n n
    expect: { status: won, pack: { relics: 1 } }
