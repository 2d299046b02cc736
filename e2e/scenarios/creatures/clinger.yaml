name: A clinger only gets in the way
map: |
  @..I
legend:
  I: { kind: clinger, id: i }
tests:
  - name: it comes close and does no harm
    moves: . . .
    expect: { creatures: { i: { at: [1, 0] } }, hearts: 3 }
  - name: nothing hurts it
    moves: . . . ae
    expect: { wounds: { i: 0 }, events: [glance] }
  - name: it bars the corridor
    moves: . . . ae e
    expect: { player: [0, 0], events: [refused] }
