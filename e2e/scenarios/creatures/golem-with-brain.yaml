name: A brain leads a golem round a pillar
map: |
  @...B
  .#...
  ..G..
legend:
  G: { kind: golem, id: g }
  B: { kind: brain }
tests:
  - name: north comes first among equals
    moves: .
    expect: { creatures: { g: { at: [2, 1] } } }
  - name: it arrives and strikes
    moves: . . .
    expect: { creatures: { g: { at: [1, 0] } }, hearts: 2 }
