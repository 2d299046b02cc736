name: A door shuts in the turn that the body under it falls
map: |
  @.ab
  ##cd
legend:
  a: { kind: trapdoor, id: a }
  b: { kind: trapdoor, id: b }
  c: { kind: trapdoor, id: c }
  d: { kind: trapdoor, id: d }
things:
  - { kind: hulk, id: h, at: [2, 0] }
  - { kind: door, at: [2, 0], side: east }
  - { kind: lever, at: [0, 0], side: north, opens: [a, b, c, d] }
tests:
  - name: the hulk falls and the door shuts
    moves: un
    expect: { creatures: { h: gone }, events: [death, door] }
