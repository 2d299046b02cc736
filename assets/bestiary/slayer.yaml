name: Slayer
mapped: true
map: |
  .......
  ...#...
  .@.#...
  ...#...
  .......
things:
  - { kind: slayer, at: [5, 2], facing: west }
tests:
  - name: Its wisp grows until it finds you
    moves: ". . . ."
    expect: { events: [wait] }
  - name: Then it walks the trail, hook first
    moves: ". . . . . ."
    expect: { events: [move, hook] }
  - name: The hook kills outright
    moves: ". . . . . . ."
    expect: { events: [harm, lost] }
