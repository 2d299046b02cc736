name: A key opens a locked door
map: |
  k@.>
legend:
  k: { kind: key }
things:
  - { kind: door, at: [1, 0], side: east, locked: true }
tests:
  - name: without one it stays shut
    moves: ue
    expect: { turn: 0, events: [refused] }
  - name: the key is spent
    moves: ue w e ue
    expect: { pack: { keys: 0 }, events: [unlock, door] }
  - name: from then on it works by hand
    moves: ue w e ue ue ue e e
    expect: { status: won }
