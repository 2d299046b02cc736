name: The exit opens when no foe is left
goal: clear
map: |
  >@B#I
legend:
  B: { kind: brain }
  I: { kind: clinger }
tests:
  - name: it is sealed
    moves: w
    expect: { status: playing }
  - name: a clinger is no foe
    moves: w e ae
    expect: { events: [death, unseal] }
  - name: it is open
    moves: w e ae w
    expect: { status: won }
