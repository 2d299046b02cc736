name: A death lifts a plate in the same turn
map: |
  B@>
legend:
  B: [{ kind: brain }, { kind: plate, opens: [gate] }]
things:
  - { kind: door, id: gate, at: [1, 0], side: east }
tests:
  - name: the door shuts
    moves: aw
    expect: { events: [death, plate, door] }
  - name: and bars the exit
    moves: aw e
    expect: { status: playing, events: [refused] }
