name: A brain leads a seep round the room
map: |
  #####
  #@..#
  ...B#
legend:
  B: { kind: brain }
things:
  - { kind: seep, id: s, at: [4, 1] }
tests:
  - name: it leaves the far wall
    moves: .
    expect: { creatures: { s: { at: [3, 0] } } }
  - name: beside you it strikes rather than moves on
    moves: . . .
    expect: { creatures: { s: { at: [2, 0] } }, hearts: 2 }
