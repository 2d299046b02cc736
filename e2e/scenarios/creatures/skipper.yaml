name: A skipper keeps to water
map: |
  @....
  .~~~~
things:
  - { kind: skipper, id: s, at: [4, 1] }
tests:
  - name: it follows the channel
    moves: . . .
    expect: { creatures: { s: { at: [1, 1] } }, hearts: 3 }
  - name: it strikes at the bank
    moves: . . . .
    expect: { creatures: { s: { at: [1, 1] } }, hearts: 2 }
  - name: one wound kills
    moves: . . . . as
    expect: { creatures: { s: gone } }
