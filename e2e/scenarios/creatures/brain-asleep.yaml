name: A sleeping brain gives no orders
map: |
  @...#R.
  .....B.
legend:
  R: { kind: roach, id: r }
  B: { kind: brain, asleep: true }
tests:
  - name: the roach is stuck
    moves: .
    expect: { creatures: { r: { at: [5, 0] } } }
  - name: the brain wakes and leads it
    moves: . e
    expect: { creatures: { r: { at: [4, 1] } }, events: [wake] }
