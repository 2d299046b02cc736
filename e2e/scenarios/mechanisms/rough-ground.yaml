name: Rough ground stops a crate but not you
map: |
  ,@x,
legend:
  x: { kind: crate }
tests:
  - name: the crate stays
    moves: e
    expect: { player: [1, 0], events: [refused] }
  - name: you cross it in a turn
    moves: e w
    expect: { turn: 1, player: [0, 0] }
