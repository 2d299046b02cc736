name: A slayer hooks whatever is on its trail
map: |
  @IC.Y
legend:
  I: { kind: clinger }
  C: { kind: chaser, id: c }
  Y: { kind: slayer, id: y }
tests:
  - name: the chaser waits behind a clinger
    moves: . . . .
    expect: { creatures: { c: { at: [2, 0] } }, events: [balk] }
  - name: the hook kills it
    moves: . . . . .
    expect: { creatures: { c: gone, y: { at: [3, 0] } }, events: [hook] }
