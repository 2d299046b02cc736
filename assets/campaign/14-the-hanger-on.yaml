name: The Hanger-On
intro: One of these wants you dead. The other only wants to be near you, and is just as stubborn about it.
theme: forge
hearts: 1
weapons: []
facing: north
map: |
  #####################
  ##########>##########
  #...#####...#####...#
  #.#.##.C.......##.#.#
  #.OOOOOOOO.OOOOOOOO.#
  #.OOOO#O.....O#OOOO.#
  #.OOOOOO.....OOOOOO.#
  #...####...L.####...#
  ########OO@OO########
  #####################
legend:
  C: { kind: chaser, id: watchman, facing: north }
  L: { kind: clinger, id: boy }
things:
  - { kind: door, id: stair, at: [10, 2], side: north }
  - { kind: lever, at: [6, 3], side: north, opens: [stair] }
  - { kind: plaque, at: [8, 7], side: west, text: "The bellows boy. Nothing can hurt him now, and he gets under everyone's feet. The watchman has no rival here, unless you lend him one. Y." }
  - { kind: plaque, at: [14, 3], side: east, text: "He followed me about for six years, asking how things worked. I always said that I would tell him tomorrow. Y." }
solution: n w n e e s e n n w w n n w w w w un e e e e n n
tests:
  - name: the watchman and the boy want the same cell
    moves: n w n e e s e n n w w n n w w w w un
    expect: { player: [6, 3], creatures: { watchman: { at: [11, 6] }, boy: { at: [12, 6] } }, events: [bonk] }
  - name: the straight way meets the watchman on the bridge
    moves: n n n n
    expect: { status: lost, events: [strike] }
