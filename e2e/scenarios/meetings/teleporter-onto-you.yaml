name: A teleporter sends nothing onto you
map: |
  @..tR
legend:
  R: { kind: roach, id: r }
  t: { kind: teleporter, to: [0, 0] }
tests:
  - name: the roach stays on it
    moves: .
    expect: { creatures: { r: { at: [3, 0] } }, hearts: 3 }
