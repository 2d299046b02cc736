name: Ivy grows toward you
map: |
  @...V
legend:
  V: { kind: ivy, id: v }
tests:
  - name: it grows every second turn
    moves: . .
    expect: { creatures: { v: { at: [4, 0] } }, events: [spawn] }
  - name: three shoots reach you
    moves: . . . . . . .
    expect: { hearts: 3 }
  - name: it strikes in place of growing
    moves: . . . . . . . .
    expect: { hearts: 2 }
  - name: a cut shoot is no wound to the root
    moves: . . . . . . . . ae
    expect: { wounds: { v: 0 }, events: [death] }
  - name: the cell is free
    moves: . . . . . . . . ae e
    expect: { player: [1, 0] }
