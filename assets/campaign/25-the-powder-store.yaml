name: The Powder Store
intro: No sword will scratch what lives here. Happily, the gardeners used to blast out tree stumps.
theme: ruin
range: 7
facing: north
map: |
  #########################
  ####<####################
  ###...#########.....#####
  ###...#########.#.#.%.$##
  ####L##########..k..#####
  ##C^.^C#######.......####
  ##OO.OO##...##.#...#.####
  ##OO.OO##.B.%%...H...####
  ##OO.OO##...##.......####
  ##OO.OO###.###,.....,####
  ####.#####.######_#######
  ###...###...#####_###...#
  #*?.........#####_###.#.#
  ###...#OOOOOOOO##_###...#
  ####.##OOOOOOOO#...###.##
  ####...................##
  ########.#...#.#.B.######
  ########.,,.,,.###?######
  ##########%%%#####p######
  #########.,.,.###########
  #########.....###########
  #########..b..###########
  #########.....###########
  ##########.@.############
  #########################
legend:
  b: { kind: bombs }
  B: { kind: bombs, count: 4 }
  k: { kind: key }
  p: { kind: potion }
  $: { kind: gold, count: 50 }
  '*': { kind: relic }
  L: { kind: door, side: north, locked: true }
  C: { kind: chaser, asleep: true }
  H: { kind: hulk, id: hulk, asleep: true }
things:
  - { kind: plaque, at: [9, 21], side: west, text: "Throw it three paces and count three. Be two paces off when you finish counting." }
  - { kind: plaque, at: [14, 17], side: east, text: "Gravel. Anything with small feet would rather go round it, and no crate will slide on it." }
  - { kind: plaque, at: [16, 14], side: north, text: "The head gardener keeps the key. He is too tall for this passage now, and takes his powder in two doses. Y." }
  - { kind: plaque, at: [22, 11], side: north, text: "I sat here the night before I stopped everything, and nearly didn't. There is cordial behind the south wall of the powder room. Y." }
  - { kind: plaque, at: [5, 11], side: north, text: "The twins have never given way to each other, whatever they were standing on. Y." }
  - { kind: plaque, at: [3, 11], side: west, text: "One pace south, and put your shoulder to it." }
solution: >
  n n bn e bw n n n n n n e e e e e s n n n bn bn n be n n n n bw n n n n s s s w bw w . w w w w w s s s s w s w w w
  w w n n n n n n n n un n n n
tests:
  - name: a bomb opens the bricks
    moves: n n bn . . n n n
    expect: { player: [11, 18], hearts: 3 }
  - name: following the bomb in costs two hearts
    moves: n n bn n n
    expect: { hearts: 1, events: [blast, harm] }
  - name: the relic lies west of the twins' bridge
    moves: >
      n n bn be . n n n n e e e n n e e s e n n n n n bn bn s . n n n n n n n n s s s s s s s s s s w s w w w w w w
      w w w w w w n n w n uw w w e e e n n n n n n n n un n n n
    expect: { status: won, pack: { relics: 1 } }
