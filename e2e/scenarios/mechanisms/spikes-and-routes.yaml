name: A chaser crosses one cell of spikes but not two
map: |
  a.^^.@.^.b
  ..........
legend:
  a: { kind: chaser, id: a, facing: east }
  b: { kind: chaser, id: b, facing: west }
tests:
  - name: a turn and a turn back cost 4, and spikes 3 each
    moves: . .
    expect: { creatures: { a: { at: [1, 1] }, b: { at: [7, 0] } }, wounds: { a: 0, b: 1 } }
