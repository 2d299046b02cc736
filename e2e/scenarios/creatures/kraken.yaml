name: A wound to a tentacle is the wound of its kraken
map: |
  @.~~~~~
  ..~~~~~
things:
  - { kind: kraken, id: k, at: [5, 0], tentacles: 1, leash: 3 }
tests:
  - name: a tentacle rises
    moves: .
    expect: { events: [spawn] }
  - name: it reaches the bank and strikes
    moves: . . . e
    expect: { creatures: { k: { at: [5, 0] } }, hearts: 2 }
  - name: the sword wounds the body through it
    moves: . . . e ae
    expect: { hearts: 2, wounds: { k: 1 } }
