name: A citizen minds a cross and presses a plate
map: |
  T.##
  .+@>
legend:
  T: { kind: citizen, id: t, stations: [[1, 1]] }
things:
  - { kind: plate, at: [1, 1], opens: [gate] }
  - { kind: door, id: gate, at: [2, 1], side: east }
tests:
  - name: it takes no diagonal onto the cross
    moves: .
    expect: { creatures: { t: { at: [1, 0] } } }
  - name: it opens the door
    moves: . .
    expect: { creatures: { t: { at: [1, 1] } }, events: [plate, door] }
  - name: nothing hurts it
    moves: . . aw
    expect: { wounds: { t: 0 }, events: [glance] }
  - name: you pass
    moves: . . aw e
    expect: { status: won }
