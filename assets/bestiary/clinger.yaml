name: Clinger
mapped: true
map: |
  .......
  .......
  .@.....
  .......
  .......
things:
  - { kind: clinger, at: [5, 2] }
  - { kind: plate, at: [2, 2], opens: [gate] }
  - { kind: door, id: gate, at: [0, 2], side: east }
tests:
  - name: It follows you onto the plate
    moves: ". . ."
    expect: { events: [plate, door] }
  - name: No blow harms it
    moves: ". . . ae"
    expect: { events: [glance] }
