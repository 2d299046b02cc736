name: A brain leads a skipper round a bend
map: |
  @~.~
  .~.~
  .~~~
  B...
legend:
  B: { kind: brain }
things:
  - { kind: skipper, id: s, at: [3, 0] }
tests:
  - name: it swims away from you
    moves: . .
    expect: { creatures: { s: { at: [2, 2] } } }
  - name: it arrives and strikes
    moves: . . . .
    expect: { creatures: { s: { at: [1, 1] } }, hearts: 2 }
