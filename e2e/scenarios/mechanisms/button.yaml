name: A button holds a door for three commands
map: |
  @...>
things:
  - { kind: button, at: [0, 0], side: north, opens: [gate], turns: 3 }
  - { kind: door, id: gate, at: [2, 0], side: east }
tests:
  - name: it opens
    moves: un
    expect: { events: [button, door] }
  - name: three steps get through as it shuts
    moves: un e e e
    expect: { player: [3, 0], events: [door] }
  - name: one wait is too many
    moves: un . e e e
    expect: { player: [2, 0], events: [refused] }
