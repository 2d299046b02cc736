name: The Powder Store
intro: No sword will scratch the garrison here. Happily, somebody left the powder out.
range: 7
facing: north
map: |
  #######################
  ####<##################
  ###...#########.....###
  ###...#########.#.#.%$#
  ####L##########..k..###
  ##C^.^C#######.......##
  ##OO.OO#######.#...#.##
  ##OO.OO#######...H...##
  ##OO.OO#######.......##
  ##OO.OO#######,.....,##
  ####.############_#####
  ###...###.....###_#####
  #*?...###..G..###_#####
  ###...##~~~~~~~##_#####
  ####.###~~~~~~~#...####
  ####...............?p##
  ########.#...#.#.B.####
  ########.,,.,,.########
  ##########%%%##########
  #########.,.,.#########
  #########.....#########
  #########..b..#########
  #########.....#########
  ##########.@.##########
  #######################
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
  G: { kind: golem, id: sentry, asleep: true }
things:
  - { kind: plaque, at: [9, 21], side: west, text: "Throw it three paces and count three. Be two paces off when you finish counting." }
  - { kind: plaque, at: [16, 14], side: north, text: "The quartermaster is too tall for this passage, and takes his powder in two doses." }
  - { kind: plaque, at: [18, 16], side: east, text: "The surgeon's cupboard is one pace north. Press firmly." }
  - { kind: plaque, at: [5, 11], side: north, text: "The twins have never given way to each other, whatever they were standing on." }
  - { kind: plaque, at: [5, 12], side: east, text: "About face, soldier, two paces forward, and put your shoulder to it." }
solution: >
  n n bn . . n n n n n n e e e e e e s n e ue e e w w n w n n n s s . bn bn . . n n n n n n n n n n n be . . e e
  s e e w w s s w s s s s w s s s s s s w w w w w w w w w w w w w n n n w uw w w e e n e n n n n n n n un n n n
tests:
  - name: a bomb opens the bricks
    moves: n n bn . . n n n
    expect: { player: [11, 18], hearts: 3 }
  - name: following the bomb in costs two hearts
    moves: n n bn n n
    expect: { hearts: 1, events: [blast, harm] }
