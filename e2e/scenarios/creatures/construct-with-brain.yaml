name: A brain backs a construct out of a pocket
map: |
  .###B
  @.#N.
  .###.
  .....
legend:
  N: { kind: construct, id: n }
  B: { kind: brain }
tests:
  - name: it steps away from you
    moves: .
    expect: { creatures: { n: { at: [4, 2] } } }
  - name: and comes round
    moves: . .
    expect: { creatures: { n: { at: [3, 3] } } }
