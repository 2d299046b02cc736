name: The Cistern
intro: Something in the water has been thinking for the roaches. The stairs stay sealed while any foe lives.
goal: clear
facing: north
map: |
  #####################
  ##########<##########
  #####...#...#...#####
  ###*?.N.......N.#####
  #####...#...#...#####
  ##########d##########
  ###..............b###
  ###.#.~~~~.~~~~.#.###
  #.....~~~~.~~~~.....#
  #R###.~~~~B~~~~.###R#
  #R###.~~~~~~~~~.###R#
  #####.~~~~~~~~~.#####
  #####...........#####
  #########...#########
  ##########d#####.N.##
  ##########r#####...p#
  ##$?...###r#####...##
  ####...###r######d###
  #####.####.######.###
  #####.###...####..b##
  #####..............##
  #########.x.#########
  #########...#########
  #########.@.#########
  #####################
legend:
  x: { kind: crossbow, count: 3 }
  b: { kind: bolts, count: 3 }
  p: { kind: potion }
  $: { kind: gold, count: 30 }
  '*': { kind: relic }
  d: { kind: door, side: north }
  r: { kind: roach, asleep: true }
  R: { kind: roach, facing: north }
  N: { kind: construct, asleep: true }
  B: { kind: brain, id: brain, asleep: true }
things:
  - { kind: plaque, at: [9, 19], side: north, text: "A bolt does not stop at the first thing that it meets." }
  - { kind: plaque, at: [16, 19], side: north, text: "The mechanical servant steps round whatever you put in its way. Two blows stop it." }
  - { kind: plaque, at: [9, 13], side: west, text: "While it thinks, they know the way. Think first." }
  - { kind: plaque, at: [5, 16], side: north, text: "The well-keeper put his savings where the sun goes down." }
  - { kind: plaque, at: [9, 2], side: north, text: "Look behind the western servant. It was not guarding the stairs." }
solution: >
  n n cn n e e e e e e n e e w n n un . an s an n n n e e w s w s s s s w w w w w w w w w w w w n n n n w uw w w
  e e e s s s s e e e e n e n n n n n un n n . . cn e e . ae . ae e e e n n n n as e as e n n w w w w w w w w w
  w w w s s w e n n e e e e e n un n . s an s an s an n n n n w w w w w uw w w e e e e e e n e n
tests:
  - name: one bolt takes the whole queue
    moves: n n cn n n n n n n n un
    expect: { player: [10, 14], hearts: 3, pack: { bolts: 2 } }
  - name: the brain can be shot across the water
    moves: n n cn n n n n n n n un n cn
    expect: { creatures: { brain: gone } }
