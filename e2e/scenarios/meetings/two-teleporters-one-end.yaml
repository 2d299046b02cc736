name: Two bodies bound for one cell both stay
map: |
  at..@..tb#.
legend:
  a: { kind: roach, id: a }
  b: { kind: chaser, id: b }
  t: { kind: teleporter, to: [10, 0] }
tests:
  - name: neither is sent
    moves: .
    expect: { creatures: { a: { at: [1, 0] }, b: { at: [7, 0] } } }
