name: Menagerie
hearts: 12
weapons: [sword, bombs, crossbow]
carries: { bombs: 9, bolts: 9, potions: 2 }
map: |
  ###############
  #......%......#
  #.H....=..r.r.#
  #......?......#
  #..,,..c..^^..#
  #.p..$.@..O.~~#
  #......t..O.~~#
  #.__...c......#
  #.__.......g..#
  #..C...+.....>#
  ###############
legend:
  H: { kind: hulk, asleep: true }
  C: { kind: chaser }
  r: { kind: roach, asleep: true }
  g: { kind: gazer }
  c: { kind: crate }
  t: { kind: trapdoor }
  p: { kind: potion }
  $: { kind: gold, count: 5 }
things:
  - { kind: door, at: [7, 5], side: west }
  - { kind: door, id: grate, at: [8, 5], side: east }
  - { kind: lever, at: [6, 9], side: south, opens: [grate] }
  - { kind: skipper, at: [13, 6] }
