name: A construct sidesteps
map: |
  .....
  @.#N.
  .....
legend:
  N: { kind: construct, id: n }
tests:
  - name: it takes the northern diagonal
    moves: .
    expect: { creatures: { n: { at: [2, 0] } } }
  - name: it survives one wound
    moves: . . ae
    expect: { creatures: { n: { at: [1, 1] } }, hearts: 3, wounds: { n: 1 } }
  - name: the second kills
    moves: . . ae . ae
    expect: { creatures: { n: gone }, hearts: 2 }
