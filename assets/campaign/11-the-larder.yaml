name: The Larder
intro: The monks laid in food for a hundred years, and something has been grateful ever since.
weapons: []
facing: north
map: |
  #####################
  ##########<##########
  ##.k.###.....########
  #E....##.#G#.####$*##
  #.....##.....####..##
  #....W##.#.#.####?###
  #.....##.....###...##
  ##...#####.#####...##
  ###d###...L...##r.p##
  #r....#.#...#.###d###
  #.#.#.#..~~~..##...##
  #........~~~.......##
  #.#.#.#..~~~..##...##
  #r.$..#.#.r.#.#######
  #######.......#######
  #########...#########
  #########...#########
  #########.s.#########
  #########...#########
  #########.@.#########
  #####################
legend:
  s: { kind: sword }
  k: { kind: key }
  p: { kind: potion }
  $: { kind: gold }
  '*': { kind: relic }
  d: { kind: door, side: south }
  L: { kind: door, side: north, locked: true }
  r: { kind: roach, asleep: true }
  E: { kind: eye, id: far, facing: east }
  W: { kind: eye, id: near, facing: west }
  G: { kind: golem, id: golem, asleep: true }
things:
  - { kind: plaque, at: [9, 17], side: west, text: "Let them come to you, brother. Swing, give ground, and swing again." }
  - { kind: plaque, at: [2, 9], side: north, text: "The key is where the cellarer can keep an eye on it. Two, in fact." }
  - { kind: plaque, at: [9, 8], side: north, text: "The porter takes three blows, and has never learned to walk round a pillar." }
  - { kind: plaque, at: [18, 11], side: east, text: "The abbot fasted daily in this pantry, facing the north wall, and grew stout." }
solution: >
  n n n an n n w w w n n n w w w w s s aw n n n n aw un n n n n ae n n aw n s s s s s s s e e s s e e n n n e e
  e e e e s s s e e e n e un e an w n n e n n w un n n n e w s s s s s s s s w w w w n n n w w w un n n an s an
  s an n n n n n n n
tests:
  - name: the sword is in hand before the first roach arrives
    moves: n n n an
    expect: { hearts: 3, pack: { sword: 1 }, events: [swing, death] }
  - name: the way to the stairs is locked
    moves: n n n an n n w w w n n n n n n e e e un
    expect: { player: [10, 8], pack: { keys: 0 }, events: [refused] }
