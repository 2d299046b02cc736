name: A hive replaces its roaches
map: |
  @....H.
  .......
legend:
  H: { kind: hive, id: h, every: 2, brood: 1 }
tests:
  - name: a roach comes out
    moves: . .
    expect: { creatures: { h: { at: [5, 0] } }, events: [spawn] }
  - name: killing it makes room for the next
    moves: . . . . . ae
    expect: { hearts: 3, events: [death, spawn] }
  - name: which comes and strikes
    moves: . . . . . ae . . . .
    expect: { hearts: 2 }
