name: A led tentacle strikes as a free one does
map: |
  @.~~~~~
  B.~~~~~
legend:
  B: { kind: brain }
things:
  - { kind: kraken, at: [5, 0], tentacles: 1, leash: 3 }
tests:
  - name: it waits at the bank and strikes
    moves: . . . e
    expect: { hearts: 2 }
