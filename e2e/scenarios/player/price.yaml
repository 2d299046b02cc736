name: A priced item is bought or left
hearts: 4
wounds: 3
carries: { gold: 15 }
map: |
  @pgk
legend:
  p: { kind: potion, price: 25 }
  g: { kind: gold }
  k: { kind: key, price: 5 }
tests:
  - name: too dear, it is left
    moves: e
    expect: { hearts: 1, pack: { potions: 0, gold: 15 }, events: [leave] }
  - name: the last coin is enough
    moves: e e w
    expect: { pack: { potions: 1, gold: 0 }, events: [buy, take] }
  - name: it is paid for once
    moves: e e e w e
    expect: { pack: { keys: 1, gold: 20 } }
  - name: wounds brought in can be healed
    moves: e e w p
    expect: { hearts: 3 }
