name: An eye takes orders only once it is awake
map: |
  @...B
  .#...
  ..E..
legend:
  E: { kind: eye, id: e, facing: west }
  B: { kind: brain }
tests:
  - name: asleep it ignores them
    moves: s
    expect: { creatures: { e: { at: [2, 2] } } }
  - name: awake it follows them
    moves: s s
    expect: { creatures: { e: { at: [1, 2] } }, events: [wake] }
