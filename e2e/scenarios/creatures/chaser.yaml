name: A chaser is armoured against the sword, but not against bolts
weapons: [sword, crossbow]
map: |
  @.C
legend:
  C: { kind: chaser, id: c }
tests:
  - name: the sword glances off
    moves: . ae
    expect: { hearts: 2, wounds: { c: 0 }, events: [glance] }
  - name: each bolt costs it a turn
    moves: . ae ce ce
    expect: { hearts: 2, wounds: { c: 2 } }
  - name: the third kills
    moves: . ae ce ce ce
    expect: { creatures: { c: gone } }
