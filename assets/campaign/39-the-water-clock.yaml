name: The Water Clock
intro: Here it is at last, with its hands at one minute to noon. Three sluices, three levers.
theme: cistern
range: 8
weapons: [sword, crossbow]
carries: { bolts: 2 }
facing: north
map: |
  ###########################
  #############<#############
  #*?...#######.######.....##
  ###.#.#######.######.~~~.##
  ###...#######.######.~~~.##
  ####.######.....####.....S#
  ####.######.....######d####
  ####....................###
  ####.###.~~~~~~~~~.###.####
  ##...###.~~~~~~~~~.##.....#
  ##.#.###.~~~~~~~~~.######.#
  #.....##.~~~~~~~~~.##~~~~.#
  #.....##.~~~~~~~~~.##~~~~.#
  #.....##.~~~~~~~~~.##~~~~.#
  #.....##...........##~~~~~#
  ###.#######.....#####~~...#
  ###.#########.#######~~...#
  ###.#########.#######..c..#
  ##...########.#######.....#
  ##.p.######.....######.####
  ##.....................####
  ###########.....###########
  #########~~~...~~~#########
  #########~~~.@.~~~#########
  ###########################
legend:
  p: { kind: potion }
  c: { kind: crate }
  '*': { kind: relic }
  d: { kind: door, side: south }
  S: { kind: slayer, id: slayer, facing: west }
things:
  - { kind: kraken, id: kraken, at: [12, 10], asleep: true }
  - { kind: seep, at: [0, 12], id: damp, asleep: true }
  - { kind: seep, at: [3, 10], asleep: true }
  - { kind: skipper, at: [22, 12], asleep: true }
  - { kind: skipper, at: [21, 15], id: near, asleep: true }
  - { kind: door, id: first, at: [13, 4], side: south }
  - { kind: door, id: second, at: [13, 3], side: south }
  - { kind: door, id: third, at: [13, 2], side: south }
  - { kind: door, id: postern, at: [25, 10], side: south }
  - { kind: door, id: lodge, at: [25, 5], side: west }
  - { kind: lever, at: [1, 13], side: west, opens: [first] }
  - { kind: lever, at: [25, 12], side: east, opens: [second, postern] }
  - { kind: lever, at: [22, 2], side: north, opens: [third, lodge] }
  - { kind: plaque, at: [12, 19], side: north, text: "My clock. Forty years' work, and he asked me to stop it as one asks for a window to be shut. Y." }
  - { kind: plaque, at: [14, 19], side: north, text: "West, the overflow. East, the settling tank. North-east, the lodge: leave that one until last." }
  - { kind: plaque, at: [21, 18], side: west, text: "There is one crate. Be sure that you can still get behind it. Y." }
  - { kind: plaque, at: [21, 7], side: north, text: "The lodge lever lets him out. Be sure that nothing will hold you up between here and the stair, and do not stop to read. Y." }
  - { kind: plaque, at: [4, 2], side: north, text: "I left my own watch in the west wall here. It is the only one that I ever let run down. Y." }
  - { kind: plaque, at: [11, 5], side: north, text: "I said that I would explain about the weight. The old one broke. There is one thing left in the city that is heavy enough, and he is through here. I am so sorry. Y." }
solution: >
  w n n w n w w w w w w w w n n n n n n n cw w w uw s e e s s s s s s e e e e e e e e e e e e e e e e e e e n n cn n
  e e s e n n n n n n ue n n n w w w n n un n n w w n n n e e un w w s s s e e s s w w w w w w w n w w n n n n n
tests:
  - name: the crate bridges the settling tank
    moves: >
      w n n w n w w w w w w w w n n n n n n n cw w w uw s e e s s s s s s e e e e e e e e e e e e e e e e e e e n n
      cn n e e s e n n n
    expect: { hearts: 3, events: [fill] }
  - name: the relic is beyond the overflow
    moves: >
      w n n w n w w w w w w w w n n n n n n n cw w w uw e e n cn e n n n n n n n n w n n uw w w e e s s e s s s s s
      s s w s s s s s s s s s e e e e e e e e e e e e e e e e e e e n s w w w w w w w w w n n n n n e . . e w w n w
      s e s s s s e e s e e e e e e e n n n an e e s e n n n an n n n ue n n n w w w n n w w w w w w w . as n . . s
      as e as e as e as e e e e un n n e e n n n w w un w w s s s e e s s w w w w w w w w w n n n n n n
    expect: { status: won, pack: { relics: 1 } }
