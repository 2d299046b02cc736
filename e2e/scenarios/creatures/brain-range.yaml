name: A brain gives orders only while you are in its range
map: |
  @...#R..B
  .........
legend:
  R: { kind: roach, id: r }
  B: { kind: brain, range: 7 }
tests:
  - name: eight cells off there are none
    moves: .
    expect: { creatures: { r: { at: [5, 0] } } }
  - name: at seven there are
    moves: . e
    expect: { creatures: { r: { at: [4, 1] } } }
