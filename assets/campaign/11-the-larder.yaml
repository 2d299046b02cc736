name: The Larder
intro: The forge laid in food for a hundred years, and something has been grateful ever since.
theme: forge
weapons: []
facing: north
map: |
  #########################
  ############<############
  ##.k.######...#####$*####
  #E....####.r.r.####..####
  #.....####.#.#.#####?####
  #....W####.....###.....##
  #.....######.#####r.k.r##
  ##...#######.#####.....##
  ###d######.....#####.####
  #r....####.....###.....##
  #.#.#.#..........#.#.#.##
  #...........O..........X#
  #.#.#.#...OOOOO..#.#.#.##
  #r...r#...OOOOO..#.....##
  ###.###...OOOOO..###N####
  ###.###.....O....########
  #.....#..........####.$.#
  #.OOO.####..r..######...#
  #.O$..................p.#
  #.OOO.#####...#######...#
  #p...r#####...#######r.r#
  ###########.s.###########
  ###########...###########
  ###########.@.###########
  #########################
legend:
  s: { kind: sword }
  k: { kind: key }
  p: { kind: potion }
  $: { kind: gold }
  '*': { kind: relic }
  d: { kind: door, side: south }
  r: { kind: roach, asleep: true }
  E: { kind: eye, id: far, facing: east }
  W: { kind: eye, id: near, facing: west }
  X: { kind: eye, id: aisle, facing: west }
  N: { kind: eye, id: nook, facing: north }
things:
  - { kind: door, at: [12, 7], side: south, locked: true }
  - { kind: door, at: [12, 2], side: north, locked: true }
  - { kind: plaque, at: [11, 21], side: west, text: "Take the sword. It is the only thing I ever made that does one job. Let them come to you: swing, give ground, and swing again. Y." }
  - { kind: plaque, at: [2, 9], side: north, text: "The cellarer asked me for something to keep an eye on his keys. I was young, and took him at his word. They see only straight ahead. Y." }
  - { kind: plaque, at: [11, 8], side: north, text: "Four hundred smiths ate here while we built the Stillness. The roaches stopped when everyone did. They are just as hungry as they were. Y." }
  - { kind: plaque, at: [19, 5], side: north, text: "The cook fasted daily in this pantry, facing the north wall, and grew stout. Y." }
solution: >
  n n n an w n n w n n w n n n n n w w w as w n n w aw w un n n n n ae n n aw n s s s s s s s e e s s e ae e e e e e
  n e e s e e e e e e e n n n an n n as s s s w w s s w w w w w n w n n un n n n e an w w an e n n n un n
tests:
  - name: the sword is in hand before the first roach arrives
    moves: n n n an
    expect: { hearts: 3, pack: { sword: 1 }, events: [swing, death] }
  - name: the relic is behind the north wall of the pantry
    moves: >
      n n n an w n n n w n w n n n n n w w w as w w w n n aw un n n n n ae n n aw n s s s s s s s e e s s e ae e e e
      e n n s e e e s e e e e e e e n n n an n n n as un n n n s s s s s s s w w s s w w w w w n w n n un n n n e an
      w w an e n n n un n
    expect: { status: won, pack: { relics: 1 } }
