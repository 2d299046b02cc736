name: A door shut in time shields you
weapons: [bombs]
map: |
  @.#
things:
  - { kind: door, at: [0, 0], side: east, open: true }
tests:
  - name: the blast does not pass
    moves: be ue .
    expect: { hearts: 3, events: [blast] }
