name: Skipper
mapped: true
map: |
  ..~~~~~
  ..~~~~~
  .@~~~~~
  ..~~~~~
  ..~~~~~
things:
  - { kind: skipper, at: [6, 0] }
tests:
  - name: It darts over the water
    moves: ". . . ."
    expect: { events: [move] }
  - name: It strikes at the bank
    moves: ". . . . ."
    expect: { events: [strike] }
  - name: It cannot follow you inland
    moves: ". . . . . w ."
    expect: { hearts: 2 }
