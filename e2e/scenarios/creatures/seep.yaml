name: A seep comes through the wall
map: |
  ######
  @.....
things:
  - { kind: seep, id: s, at: [4, 0] }
tests:
  - name: it keeps to the stone
    moves: . . .
    expect: { creatures: { s: { at: [1, 0] } }, hearts: 3 }
  - name: it strikes out of it
    moves: . . . .
    expect: { creatures: { s: { at: [1, 0] } }, hearts: 2 }
  - name: the sword reaches it there
    moves: . . . . an
    expect: { creatures: { s: gone } }
