name: Citizen
mapped: true
map: |
  .......
  ...#...
  ...#...
  ...#...
  @......
things:
  - { kind: citizen, at: [1, 2], stations: [[5, 2], [1, 2]] }
  - { kind: plate, at: [5, 2], opens: [gate] }
  - { kind: door, id: gate, at: [0, 4], side: east }
tests:
  - name: It walks to its station, here a plate
    moves: ". . . ."
    expect: { events: [plate, door] }
  - name: Then it walks on to the next
    moves: ". . . . . . . ."
    expect: { events: [move] }
