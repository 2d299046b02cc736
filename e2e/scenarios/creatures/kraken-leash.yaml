name: A tentacle stays on its leash
weapons: [crossbow]
map: |
  @.~~~~~
  ..~~~~~
things:
  - { kind: kraken, id: k, at: [5, 0], tentacles: 1, leash: 2 }
tests:
  - name: the bank is out of its reach
    moves: e . . . .
    expect: { hearts: 3 }
  - name: but a bolt reaches it
    moves: e . . . . ce
    expect: { wounds: { k: 1 } }
