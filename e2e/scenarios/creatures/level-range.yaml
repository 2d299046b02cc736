name: Creatures sleep beyond the range of a level
range: 3
map: |
  .@.OR
legend:
  R: { kind: roach }
tests:
  - name: it falls asleep at four cells
    moves: w
    expect: { events: [sleep] }
  - name: it wakes at three
    moves: w e
    expect: { events: [wake] }
