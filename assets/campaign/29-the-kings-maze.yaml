name: The King's Maze
intro: The stair is at the heart of the maze, and the maze has no way to its heart. Yet.
theme: ruin
facing: north
map: |
  #########################
  ##.I.?.*##....####..V..##
  #.....####.H..###.......#
  #..#..####....###.......#
  #.....#####..####..O.O..#
  ##...###........##.....##
  ###.####.==..==.####...##
  ###.##............###d###
  ##......====.====.......#
  ##.###..=.......=.###.#.#
  ##.###.=..#===#..=###.#.#
  #...##....==<==...###.#.#
  #.#.##.=..#===#..==##...#
  #...##..=.......=..###.##
  ###.....==#=.=#==......##
  ###.###.....=.....###.###
  ###.###===.....===###.###
  ##...##....===....##...##
  ##.p.####.......####.$.##
  ##...######...######...##
  ###.########.########.###
  ###.......,...,.......###
  ##########.....##########
  ##########..@..##########
  #########################
legend:
  p: { kind: potion }
  $: { kind: gold, count: 30 }
  '*': { kind: relic }
  d: { kind: door, side: south }
  I: { kind: ivy, id: ivy, cells: 10, asleep: true }
  V: { kind: hive, id: hive, brood: 3, every: 4, asleep: true }
  H: { kind: hulk, id: hulk, asleep: true }
things:
  - { kind: door, id: west, at: [11, 4], side: south }
  - { kind: door, id: east, at: [12, 4], side: south }
  - { kind: lever, at: [1, 3], side: west, opens: [west] }
  - { kind: lever, at: [23, 4], side: east, opens: [east] }
  - { kind: plaque, at: [11, 21], side: north, text: "The king wanted a maze that nobody could finish, so that it should never be over. The joiners obliged. Y." }
  - { kind: plaque, at: [13, 21], side: north, text: "West, the ivy house. East, the apiary. North, the hedger's pen: do not on any account open both gates." }
  - { kind: plaque, at: [10, 5], side: north, text: "He has wanted to cut those hedges for three hundred years. Give him a reason, and keep a way out. Y." }
  - { kind: plaque, at: [2, 5], side: west, text: "I hid something where the ivy starts, on its sunrise side. You will have to be firm with it. Y." }
solution: >
  n n n n n e e n n n e e e n e e e e e n n w n n n n un n n e n n an e ue w an s w s s s w w w w n w w w w w w w w
  w w w s w w w n n n w n n n w s uw e s s e s s s e e w w w s s s e s s s e e e n n n e e n e n e e e s s
tests:
  - name: let out, the hulk goes through the fences
    moves: >
      n n n n e n e n n n e e e n e e e e e n n w n n n n un n n n w n an n an e an . aw e s e ue w s w s s s w w w
      w n w w w w w w w w w w w s w w w n n n w n w n uw s e s e s s
    expect: { hearts: 3, events: [smash] }
  - name: the relic lies behind the ivy's root
    moves: >
      w w n n w w w w w w w n n n n n n n n n n w n n n e n n n e n e n n un n e e w aw . aw w as s w s s w w w n uw
      s e s e s s s e e e s s s s s e s s e e e e s e e e n e e e n e e e e e n n w n n n n un n n n w n an n an e
      an . aw e s e ue w s w s s s w w w w n w w w w w s s e e e s s s s w w w . . . . e e e n . s w w w n n
    expect: { status: won, pack: { relics: 1 } }
