name: The Colossus
intro: No brick ever laid has stopped the king's statue, but it has never had to share a hall.
theme: ruin
hearts: 1
weapons: []
facing: north
map: |
  #####################
  ##########>##########
  #....###.....###....#
  #.~~~#.........#~~~.#
  #.~~~....C......~~~.#
  #.~#~...........~#~.#
  #.~~~..%.....%..~~~.#
  #.~~#..%%...%%..#~~.#
  #.~~~..%%...%%..~~~.#
  #.~#~#H.....%..#~#~.#
  #.~~~...........~~~.#
  #...####..@..####...#
  #####################
legend:
  C: { kind: colossus, id: colossus }
  H: { kind: hulk, id: hulk }
things:
  - { kind: door, id: stair, at: [10, 2], side: north }
  - { kind: lever, at: [15, 7], side: east, opens: [stair] }
  - { kind: plaque, at: [8, 11], side: west, text: "It was life size when they carved it. If the statue has grown so, I dare not think about the man. Y." }
  - { kind: plaque, at: [12, 11], side: east, text: "Neither it nor the gardener has ever said: after you." }
torches:
  - { at: [8, 2], side: west }
  - { at: [9, 2], side: north }
  - { at: [11, 2], side: north }
  - { at: [12, 2], side: east }
  - { at: [1, 3], side: west }
  - { at: [6, 3], side: west }
  - { at: [14, 3], side: east }
  - { at: [19, 3], side: east }
  - { at: [5, 4], side: north }
  - { at: [15, 4], side: north }
  - { at: [4, 5], side: west }
  - { at: [16, 5], side: east }
  - { at: [5, 7], side: west }
  - { at: [15, 7], side: east }
  - { at: [1, 8], side: west }
  - { at: [19, 8], side: east }
  - { at: [6, 9], side: west }
  - { at: [14, 9], side: east }
  - { at: [6, 10], side: south }
  - { at: [14, 10], side: south }
  - { at: [9, 11], side: south }
  - { at: [11, 11], side: south }
solution: n e e e n e n n e ue w s s w s w w w w w n w w n n . s s n n n n n e e n n e e n
tests:
  - name: the giants get in each other's way
    moves: n e e e
    expect: { status: playing, events: [bonk] }
  - name: walking up the hall is fatal
    moves: n e n n n n n
    expect: { status: lost }
