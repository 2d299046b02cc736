name: A door breaks the trail of a slayer
map: |
  @...Y
legend:
  Y: { kind: slayer, id: y }
things:
  - { kind: door, at: [0, 0], side: east, open: true }
tests:
  - name: it takes one step on the old trail
    moves: . . . . ue
    expect: { creatures: { y: { at: [3, 0] } } }
  - name: and then has none
    moves: . . . . ue . .
    expect: { creatures: { y: { at: [3, 0] } }, hearts: 3 }
