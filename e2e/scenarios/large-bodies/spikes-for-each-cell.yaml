name: Spikes fire for each cell that a body enters
map: |
  @..^H.
  ...^..
legend:
  H: { kind: hulk, id: h }
tests:
  - name: two fire at once
    moves: .
    expect: { creatures: { h: { at: [3, 0] } }, wounds: { h: 2 } }
  - name: they do not fire again under its back
    moves: . .
    expect: { creatures: { h: { at: [2, 0] } }, wounds: { h: 2 } }
