name: The sword sweeps three cells
map: |
  abc
  d@.
  e..
legend:
  a: { kind: brain, id: a }
  b: { kind: brain, id: b }
  c: { kind: brain, id: c }
  d: { kind: brain, id: d }
  e: { kind: brain, id: e }
tests:
  - name: ahead and to both sides of it
    moves: an
    expect: { creatures: { a: gone, b: gone, c: gone, d: { at: [0, 1] } } }
  - name: it needs a turn to recover
    moves: an aw
    expect: { turn: 1, events: [refused] }
  - name: and then swings again
    moves: an aw . aw
    expect: { creatures: { d: gone, e: gone } }
