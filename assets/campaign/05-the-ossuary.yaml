name: The Ossuary
intro: Two locks, two wings, and more neighbours than you can count. Most of them lie still.
theme: crypt
weapons: []
facing: north
map: |
  #########################
  ############<############
  ##*$#######...###########
  ##..#######...####..k..##
  ###?########.#####.OVO.##
  #.......##.....###.O.O.##
  #.#.#.#.##.....###.O.O.##
  #......................##
  #.#.#.#.##.....#####.####
  #.....k.##.....#####.####
  #.########.OOO.##.......#
  #.########.OOO.##.#...#.#
  #.########.OOO.##.......#
  #..........OOO.##.OOOOOO#
  #.OOOOO.##.OOO.##.......#
  #.OMOOO.##.....##.c...c.#
  #.O.OPO.##..............#
  #.O...O.##.....##.......#
  #.OOOOO.##.....###.....##
  #.......##.....##########
  ####?######.@.###########
  ###.$.#####...###########
  ###$.p###################
  #########################
  #########################
legend:
  k: { kind: key }
  p: { kind: potion }
  $: { kind: gold }
  '*': { kind: relic }
  c: { kind: crate }
  P: { kind: plate, opens: [bones] }
  M: { kind: chaser, id: mourner, asleep: true }
  V: { kind: chaser, id: verger, asleep: true }
things:
  - { kind: door, at: [12, 4], side: south, locked: true }
  - { kind: door, at: [12, 2], side: north, locked: true }
  - { kind: door, id: bones, at: [1, 13], side: north }
  - { kind: door, id: west, at: [9, 7], side: east }
  - { kind: lever, at: [8, 7], side: north, opens: [west] }
  - { kind: door, id: vestry, at: [20, 10], side: north }
  - { kind: button, at: [20, 18], side: south, opens: [vestry], turns: 10 }
  - { kind: door, id: east, at: [15, 7], side: west }
  - { kind: lever, at: [17, 7], side: north, opens: [east] }
  - { kind: door, at: [17, 7], side: east, open: true }
  - { kind: plaque, at: [14, 18], side: east, text: "The king's fathers lie here, sorted by size. He came down every night to count them, and one night he sent for me. Y." }
  - { kind: plaque, at: [10, 18], side: west, text: "The sexton kept one key in each wing, and lost both regularly. The stair wants the pair. Y." }
  - { kind: plaque, at: [7, 13], side: north, text: "A guard that cannot reach you still draws as near as it can. Walk with this one a while. It has had no company. Y." }
  - { kind: plaque, at: [19, 18], side: south, text: "The bell holds the gate for ten paces. Mend the road first, and ring afterwards. Y." }
  - { kind: plaque, at: [20, 8], side: east, text: "The verger will see you out. Do not stop for anything with him at your heels, unless it is to shut a door. Y." }
  - { kind: plaque, at: [2, 5], side: north, text: "Not every wall is what it says. Find the stone that is unlike its fellows, and lay a hand on it. I left you something close by. Y." }
solution: >
  e n e n n n e e e n e e s e s s us n n n n n n n n n n n e e n n n n w w w w s s s s w ue un w w w w w w w s s s s
  s s w w w s s s s n n n n w w w w w w n n n n e e e e e e n n e un e e e e n n un n n n un n
tests:
  - name: the stair is locked to a player with no key
    moves: n w w n n n n n n n n n n n n n n e e un
    expect: { player: [12, 5], events: [refused] }
  - name: the long way round the pit outlasts the bell
    moves: n e e n n n e e e e e e s s us n n w w w n n n n e e e n n n
    expect: { player: [20, 10], events: [refused] }
  - name: the relic is behind the odd stone in the west wing
    moves: >
      e n e n n n e e e e e e e e e n w w s w n n s s s s us n n n n n n n n n n n e e n n n n w w w w s s s s w ue
      un w w w w w w w s s s s s s w w w s s s s n n n n w w w w w w n n n n e e e e e w w w n n n n un n n w n s e
      s s s s e e e e e un e e e e n n un n n n un n
    expect: { status: won, pack: { relics: 1 } }
