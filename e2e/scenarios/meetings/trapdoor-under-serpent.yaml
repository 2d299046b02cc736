name: A serpent bridges a trapdoor
map: |
  @....Pt.
legend:
  t: { kind: trapdoor, id: t }
  P: { kind: serpent, id: p, tail: e e }
things:
  - { kind: lever, at: [0, 0], side: north, opens: [t] }
tests:
  - name: it goes on unhurt
    moves: un .
    expect: { creatures: { p: { at: [3, 0] } }, wounds: { p: 0 } }
