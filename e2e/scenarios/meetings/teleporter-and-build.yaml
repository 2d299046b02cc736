name: A teleporter takes only a body that fits
map: |
  H.t..@..uC#_
  ....########
legend:
  H: { kind: hulk, id: h }
  C: { kind: chaser, id: c, height: 2 }
  t: { kind: teleporter, to: [4, 0] }
  u: { kind: teleporter, to: [11, 0] }
tests:
  - name: not a tall one under a low roof
    moves: .
    expect: { creatures: { c: { at: [8, 0] } } }
  - name: and never a wide one
    moves: . .
    expect: { creatures: { h: { at: [2, 0] } } }
