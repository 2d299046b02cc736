name: Hive
mapped: true
map: |
  .......
  .......
  .@.....
  .......
  .......
things:
  - { kind: hive, at: [5, 1] }
tests:
  - name: It sends out a roach
    moves: ". . . . ."
    expect: { events: [spawn] }
  - name: Kill that one
    moves: ". . . . . . . ae"
    expect: { events: [death] }
  - name: Another comes
    moves: ". . . . . . . ae . ."
    expect: { events: [spawn] }
