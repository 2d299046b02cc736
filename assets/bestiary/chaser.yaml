name: Chaser
mapped: true
map: |
  .......
  ...#...
  .@.#...
  ...#...
  .......
things:
  - { kind: chaser, at: [5, 2], facing: west }
tests:
  - name: It finds its way round the wall
    moves: ". . . . . . ."
    expect: { events: [move] }
  - name: The sword glances off, and it strikes
    moves: ". . . . . . . an"
    expect: { events: [glance, strike] }
