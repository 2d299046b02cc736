name: Gazer
mapped: true
map: |
  .......
  .......
  .@.....
  .......
  .......
things:
  - { kind: gazer, at: [5, 2], facing: northeast }
tests:
  - name: It turns an eighth at a time
    moves: ". . ."
    expect: { events: [wait] }
  - name: Its beam holds you
    moves: ". . . ."
    expect: { events: [beam] }
  - name: Then it steps closer
    moves: ". . . . ."
    expect: { events: [move] }
