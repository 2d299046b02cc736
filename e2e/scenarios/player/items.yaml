name: Items are picked up once
weapons: none
map: |
  @bcdpkgGr
legend:
  b: { kind: bombs }
  c: { kind: crossbow }
  d: { kind: bolts, count: 2 }
  p: { kind: potion }
  k: { kind: key }
  g: { kind: gold }
  G: { kind: gold, count: 25 }
  r: { kind: relic }
tests:
  - name: weapons and bolts
    moves: e e e
    expect: { pack: { sword: 0, bombs: 3, crossbow: 1, bolts: 7 } }
  - name: supplies and treasure
    moves: e e e e e e e e
    expect: { pack: { potions: 1, keys: 1, gold: 35, relics: 1 } }
  - name: nothing is left behind
    moves: e e e e e e e e w w
    expect: { pack: { gold: 35 } }
