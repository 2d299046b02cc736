name: A brain overrules the rhythm of a serpent
map: |
  @...B
  .....
  .....
  ..P..
legend:
  P: { kind: serpent, id: p, tail: e e }
  B: { kind: brain }
tests:
  - name: it runs up on a turn for running across
    moves: . .
    expect: { creatures: { p: { at: [2, 1] } } }
  - name: it takes only straight orders
    moves: . . .
    expect: { creatures: { p: { at: [1, 1] } } }
