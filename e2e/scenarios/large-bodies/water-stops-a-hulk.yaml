name: No body strides over water
map: |
  @.~H.
  ..~..
legend:
  H: { kind: hulk, id: h }
tests:
  - name: it stays on its bank
    moves: . .
    expect: { creatures: { h: { at: [3, 0] } } }
