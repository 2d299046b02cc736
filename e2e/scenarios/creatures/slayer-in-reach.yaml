name: The sword is no answer to a slayer
hearts: 9
map: |
  @Y
legend:
  Y: { kind: slayer, id: y }
tests:
  - name: it glances off, and the strike takes every heart
    moves: ae
    expect: { status: lost, events: [glance, strike] }
