name: A tentacle that can come no nearer sinks, and leaves the bank free
map: |
  @.~~~~~
  ..~~~~~
things:
  - { kind: kraken, id: k, at: [5, 0], tentacles: 1, leash: 3 }
tests:
  - name: it sinks after one turn at the bank, and the kraken is none the worse
    moves: . . . .
    expect: { wounds: { k: 0 }, events: [death] }
  - name: the player reaches the bank unhurt while it rises again
    moves: . . . . e
    expect: { hearts: 3, events: [spawn] }
