name: A body falls only when all of it is over the drop
map: |
  @.abH.
  ..cd..
legend:
  a: { kind: trapdoor, id: a }
  b: { kind: trapdoor, id: b }
  c: { kind: trapdoor, id: c }
  d: { kind: trapdoor, id: d }
  H: { kind: hulk, id: h }
things:
  - { kind: lever, at: [0, 0], side: north, opens: [a, b, c, d] }
tests:
  - name: half over, it stands
    moves: . un
    expect: { creatures: { h: { at: [3, 0] } }, events: [trapdoor] }
  - name: wholly over, it falls
    moves: . un un un
    expect: { creatures: { h: gone } }
