name: A hulk weighs the spikes under its whole width
map: |
  @..^^^.H.
  ...^^^...
  .........
  .........
legend:
  H: { kind: hulk, id: h, facing: west }
tests:
  - name: it goes round
    moves: . . . .
    expect: { creatures: { h: { at: [5, 2] } }, wounds: { h: 0 } }
