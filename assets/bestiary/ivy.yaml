name: Ivy
mapped: true
map: |
  .......
  .......
  @......
  .......
  .......
things:
  - { kind: ivy, at: [5, 2] }
tests:
  - name: It grows toward you
    moves: ". . . . . ."
    expect: { events: [spawn] }
  - name: Cut the stem, and the tip dies with it
    moves: ". . . . . . n e as"
    expect: { events: [death] }
