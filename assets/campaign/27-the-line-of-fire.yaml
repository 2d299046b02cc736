name: The Line of Fire
intro: The warden draws one breath before it fires, and does not care what is behind you.
theme: ruin
hearts: 1
weapons: []
facing: north
map: |
  ###################
  ######>############
  ######%#####......#
  ##........##~~~~~.#
  ##.~~~~~~~~~~~#~~.#
  ##.~~~..~~~~~~~~~.#
  #.%~~~..~~~~~~#~~.#
  #..~~~~~~~~#~~~~~.#
  #.........?*#.....#
  ####.....##########
  ####~@~~~##########
  ###################
legend:
  '*': { kind: relic }
things:
  - { kind: warden, id: warden, at: [6, 5] }
  - { kind: plaque, at: [4, 9], side: west, text: "I built it to keep herons off the pond. Nothing so heavy will cross water, which is the only thing I got right. Y." }
  - { kind: plaque, at: [9, 8], side: south, text: "The bank used to run further east." }
solution: n w n w w n w n s e n n n n e e e e e . w n n
tests:
  - name: a step aside leaves the bricks to take the shot
    moves: n n w w w n w n s
    expect: { hearts: 1, events: [fire, smash] }
  - name: the last passage is too long to run while it is aiming there
    moves: n n w w w n w n s e n n n n e e e e e w n
    expect: { status: lost, events: [fire, harm] }
  - name: the relic is at the east end of the bank
    moves: n e e e n e ue e e w w w w w w w w w n w n s e n n n n e e e e e . w n n
    expect: { status: won, pack: { relics: 1 } }
