name: The Cistern
intro: Something in the water has been thinking for the roaches. The stairs stay sealed while any foe lives.
theme: cistern
goal: clear
facing: north
map: |
  #########################
  ############<############
  #######...#...#...#######
  #####*?.1.......2.#######
  #######...#...#...#######
  ############d############
  ####................b####
  ####..#.~~~~.~~~~.#..####
  ##......~~~~~~~~~......##
  ##R####.~~~~B~~~~.####R##
  ##R####.~~~~~~~~~.####R##
  #######.~~~~~~~~~.#######
  ####.................####
  ####.######...######.####
  ###...######d#####.3..###
  ###.~.######r#####..~.p##
  #$?...######r#####....###
  ####.#######r#######d####
  ####.#######.#######.####
  ####.######...#####..b###
  ####..................###
  ###########.x.###########
  #########~~...~~#########
  #########~~.@.~~#########
  #########################
legend:
  x: { kind: crossbow, count: 3 }
  b: { kind: bolts, count: 3 }
  p: { kind: potion }
  $: { kind: gold, count: 30 }
  '*': { kind: relic }
  d: { kind: door, side: north }
  r: { kind: roach, asleep: true }
  R: { kind: roach, facing: north }
  '1': { kind: construct, id: left, asleep: true }
  '2': { kind: construct, id: right, asleep: true }
  '3': { kind: construct, id: servant, asleep: true }
  B: { kind: brain, id: brain, asleep: true }
things:
  - { kind: skipper, id: duck, at: [8, 7] }
  - { kind: skipper, id: drake, at: [16, 7] }
  - { kind: plaque, at: [11, 19], side: north, text: "They were queueing for water when I stopped them. A bolt does not stop at the first thing that it meets. Y." }
  - { kind: plaque, at: [19, 19], side: north, text: "The mechanical servant steps round whatever you put in its way. Two blows stop it." }
  - { kind: plaque, at: [11, 13], side: west, text: "While it thinks, they all know the way to you. No sword will reach it, so keep a bolt back. Y." }
  - { kind: plaque, at: [3, 14], side: north, text: "The well-keeper put his savings where the sun goes down." }
  - { kind: plaque, at: [11, 2], side: north, text: "Look behind the western servant. And go softly below: the king has heard the water move, and has sent for his executioner. Y." }
solution: >
  n n n cn e e e e e e e e e n w n n un s s w s cn an w w w w w w w n n n n n n un n e cn cn n e e . ae cw ae e e n
  n n n n n w w w w w n un n n n as n as cs
tests:
  - name: one bolt takes the whole queue
    moves: n n cn n n n n n n n un
    expect: { player: [12, 14], hearts: 3, pack: { bolts: 2 } }
  - name: the brain can be shot across the water
    moves: n n cn n n n n n n n un n cn
    expect: { creatures: { brain: gone } }
  - name: the relic is behind the western servant
    moves: >
      n n cn n n n n n n n un n cn cn n s s un s s s s s s e e e e e e e e n n n un . an s an n n w n n e n n w w .
      aw . aw w n n n n e . ae e e e w n n w w w w w cw w w w w w w w w w w w e e e e e e e e n un n cn s an s cn an
      n n n w w w w w uw w w e e e e e e e n n
    expect: { status: won, pack: { relics: 1 } }
