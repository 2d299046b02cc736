name: A brain leads a clinger to you
map: |
  @...B
  .#...
  ..I..
legend:
  I: { kind: clinger, id: i }
  B: { kind: brain }
tests:
  - name: it comes round the pillar and clings
    moves: . . .
    expect: { creatures: { i: { at: [1, 0] } }, hearts: 3 }
