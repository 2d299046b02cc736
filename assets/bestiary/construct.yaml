name: Construct
mapped: true
map: |
  .......
  .#.....
  @#..#..
  .#.....
  .......
things:
  - { kind: construct, id: it, at: [6, 2] }
tests:
  - name: It sidesteps a pillar
    moves: ". ."
    expect: { events: [move] }
  - name: A longer wall traps it
    moves: ". . . . . ."
    expect: { creatures: { it: { at: [2, 2] } } }
