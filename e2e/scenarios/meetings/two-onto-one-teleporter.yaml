name: Two roaches want one teleporter
map: |
  ####a#.
  @..tb##
legend:
  a: { kind: roach, id: a }
  b: { kind: roach, id: b }
  t: { kind: teleporter, to: [6, 0] }
tests:
  - name: west goes before southwest
    moves: .
    expect: { creatures: { a: { at: [4, 0] }, b: { at: [6, 0] } }, events: [teleport, balk] }
  - name: the other finds the far end taken
    moves: . .
    expect: { creatures: { a: { at: [3, 1] }, b: { at: [6, 0] } } }
