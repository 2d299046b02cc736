name: A slayer follows its wisp
map: |
  @...Y
legend:
  Y: { kind: slayer, id: y }
tests:
  - name: it stands while the wisp grows
    moves: . . . .
    expect: { creatures: { y: { at: [4, 0] } } }
  - name: then it walks
    moves: . . . . . .
    expect: { creatures: { y: { at: [2, 0] } }, hearts: 3, events: [move, hook] }
  - name: the hook kills from a cell away
    moves: . . . . . . .
    expect: { creatures: { y: { at: [1, 0] } }, status: lost, events: [harm] }
