name: Dead Weight
intro: Two plates, no crates, and two guards who will not stand still for anyone but each other.
theme: crypt
hearts: 1
weapons: []
facing: north
map: |
  ###############
  #######>#######
  ######...######
  ###OOOA.BOOO###
  #.O#O.....O#O.#
  #.OO..P.P..OO.#
  #.OO.......OO.#
  #.O#O.....O#O.#
  ######...######
  ######O@O######
  ###############
legend:
  A: { kind: chaser, id: head }
  B: { kind: chaser, id: foot }
  P: { kind: plate, opens: [stair] }
things:
  - { kind: door, id: stair, at: [7, 2], side: north }
  - { kind: plaque, at: [7, 9], side: south, text: "The pallbearers stood here, one on either side, with room between them for one. They are still arguing about which. Y." }
  - { kind: plaque, at: [8, 2], side: east, text: "It was the queen's funeral. He watched her carried down, and asked me that evening how one might arrange for nothing else to happen. Y." }
solution: n n w w n n n e e n n e s w w s s e n n n n
tests:
  - name: each guard stands on a plate, and wants the cell between them
    moves: n n w w n n n e e n n e s w w s s e n n n
    expect: { player: [7, 2], creatures: { head: { at: [8, 5] }, foot: { at: [6, 5] } }, events: [bonk] }
