name: Kraken
mapped: true
map: |
  ..~~~~~
  ..~~~~~
  .@~~~~~
  ..~~~~~
  ..~~~~~
things:
  - { kind: kraken, at: [5, 1] }
tests:
  - name: It sends out tentacles
    moves: ". . ."
    expect: { events: [spawn] }
  - name: A wound to one is a wound to the kraken
    moves: ". . . ae"
    expect: { events: [hurt] }
  - name: They cannot leave the water
    moves: ". . . ae w ."
    expect: { events: [wait] }
