name: A serpent that cannot move shrinks
map: |
  @#P...
legend:
  P: { kind: serpent, id: p, tail: e e e }
tests:
  - name: it loses a cell a turn
    moves: . .
    expect: { creatures: { p: { at: [2, 0] } }, wounds: { p: 2 } }
  - name: a head alone dies
    moves: . . .
    expect: { creatures: { p: gone } }
