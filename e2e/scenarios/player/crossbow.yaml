name: A bolt pierces creatures and stops at a crate
weapons: [crossbow]
carries: { bolts: 1 }
map: |
  @.a.bxc
legend:
  a: { kind: brain, id: a }
  b: { kind: brain, id: b }
  c: { kind: brain, id: c }
  x: { kind: crate }
tests:
  - name: it kills two
    moves: ce
    expect: { creatures: { a: gone, b: gone, c: { at: [6, 0] } }, pack: { bolts: 0 } }
  - name: there is no other
    moves: ce ce
    expect: { turn: 1, events: [refused] }
