name: Seep
mapped: true
map: |
  #######
  #######
  .@.....
  .......
  .......
things:
  - { kind: seep, at: [6, 0] }
tests:
  - name: It creeps through the stone
    moves: ". . . ."
    expect: { events: [move] }
  - name: It strikes out of the wall
    moves: ". . . . ."
    expect: { events: [strike] }
  - name: A cell further out is safe
    moves: ". . . . . s ."
    expect: { hearts: 2 }
