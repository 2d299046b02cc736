name: A roach slides past a pillar
map: |
  @....
  .#...
  ..R..
legend:
  R: { kind: roach, id: r }
tests:
  - name: it tries the vertical first
    moves: .
    expect: { creatures: { r: { at: [2, 1], facing: northwest } } }
  - name: it arrives and strikes
    moves: . . .
    expect: { creatures: { r: { at: [1, 0] } }, hearts: 2 }
  - name: one wound kills
    moves: . . . ae
    expect: { creatures: { r: gone }, events: [death] }
