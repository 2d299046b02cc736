name: Water is a pit that a crate fills
map: |
  @x~~
legend:
  x: { kind: crate }
tests:
  - name: the crate sinks
    moves: e
    expect: { events: [push, fill] }
  - name: you walk on it and no further
    moves: e e e
    expect: { player: [2, 0], events: [refused] }
