name: A hunter plans around a brain
map: |
  @.B.C
  .....
legend:
  C: { kind: chaser, id: c, facing: west }
  B: { kind: brain, id: b }
tests:
  - name: it leaves the line
    moves: . .
    expect: { creatures: { b: { at: [2, 0] }, c: { at: [3, 1] } } }
