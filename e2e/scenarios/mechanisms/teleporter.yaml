name: A pair of teleporters leads both ways
map: |
  @a#b.
legend:
  a: { kind: teleporter, id: a, to: b }
  b: { kind: teleporter, id: b, to: a }
tests:
  - name: you arrive on the far one
    moves: e
    expect: { player: [3, 0], events: [teleport] }
  - name: it does not send you back
    moves: e .
    expect: { player: [3, 0] }
  - name: until you step onto it
    moves: e . e w
    expect: { player: [1, 0] }
