name: The Great Forge
intro: Here she cast the works. Three gates stand between you and the stair, and no two open alike.
theme: forge
facing: north
map: |
  ###########################
  #############<#############
  ############...############
  #OOOOO#######.########.*.##
  #OOBOO####.......######?###
  #OOOOO####.O...O.###...k..#
  #OOOOO####.......###.#..#.#
  #.....#######.######..Z...#
  #.....##...........#.#..#.#
  #r#.#r##.OOOO.OOOO.#......#
  #.....##.OOOO.OOOO.##v##u##
  ###.####.OOOO.OOOO.#......#
  #r....##.OPOO.OOOO.#^^...^#
  #.#.#....OOOO.OOOO....^^..#
  #r...r##.OOOO.OOOO.#^....G#
  ###.####.OOOO.OOOO.#..^^..#
  #.....##...........#......#
  #.#.#.##...........###.####
  #..x..######...#######.####
  #.#.#.######...#####......#
  #E.............#####.#..#.#
  ###?########..........T...#
  ##.$.#######...#####.#..#.#
  ##b.p#######...#####.....L#
  ############.@.############
  ###########################
legend:
  k: { kind: key }
  p: { kind: potion }
  b: { kind: bolts, count: 2 }
  x: { kind: crossbow, count: 3 }
  $: { kind: gold, count: 25 }
  '*': { kind: relic }
  u: { kind: arrow, facing: north }
  v: { kind: arrow, facing: south }
  T: { kind: teleporter, to: [10, 12] }
  P: { kind: plate, opens: [second] }
  r: { kind: roach, asleep: true }
  E: { kind: eye, facing: east }
  B: [{ kind: brain, id: overseer, asleep: true }, { kind: plate, opens: [first] }]
  Z: { kind: gazer, id: gazer, asleep: true }
  G: { kind: golem, id: golem, asleep: true }
  L: { kind: clinger, id: boy, asleep: true }
things:
  - { kind: door, id: first, at: [13, 7], side: south, open: true }
  - { kind: door, id: second, at: [13, 7], side: north }
  - { kind: door, at: [13, 3], side: south, locked: true }
  - { kind: plaque, at: [12, 22], side: west, text: "I poured the great escapement in this pit, and it was the best day of my life. I should like you to know that, before you see what it did. Y." }
  - { kind: plaque, at: [1, 7], side: west, text: "While the overseer sits on its plate, the first gate stays down. It has never been persuaded by anything that could not cross a pit. Y." }
  - { kind: plaque, at: [19, 21], side: north, text: "The hoist sets its load on the pillar in the casting pit. There is no hoist back. Do not ride it yourself; somebody here would follow you anywhere. Y." }
  - { kind: plaque, at: [23, 19], side: north, text: "Mind the hoist in the middle of this room. It is for freight, and it does not bring anything back. Y." }
  - { kind: plaque, at: [22, 5], side: north, text: "The inspector kept the last key, and behind this wall whatever else he took a liking to. Y." }
  - { kind: plaque, at: [12, 2], side: north, text: "The time we saved had to go somewhere. I piped it to the king's garden. It seemed harmless: they were only plants. Hurry. Y." }
solution: >
  n n n n w w w w w aw w w w w w n n cn s s e e e e e e e e e e e s e e e e e e s s ce n n n n e e n n n ae ce ae e
  e n n n n n n n . an w an n n n n s s s s w w s s e e e s s s w w w n w w w n n n n n w w w w w n n n n un n n n
tests:
  - name: a bolt up the west aisle takes the overseer off its plate
    moves: n n n n w w w w w aw w w w w w n n s s cn
    expect: { creatures: { overseer: gone }, events: [death, door] }
  - name: the relic is behind the wall by the last key
    moves: >
      w n n n n w w w w . aw w w w w w n n cn s s e e e e e e e e e e e n n n e e e e n n n n e e e ce cn s ae e e e
      n n n n n . an w an n n n n un n n s s w s s s s w s s e s e e s s s s w w s s s w w s s e w s s n n e w w w w
      w w w w n n n n n n n n n n n n n n n n n un n n n
    expect: { status: won, pack: { relics: 1 } }
