name: A bomb opens a brick wall
weapons: [bombs]
map: |
  @...%>
tests:
  - name: it is thrown
    moves: be
    expect: { pack: { bombs: 2 }, events: [throw] }
  - name: it goes off at the end of its third turn
    moves: be . .
    expect: { hearts: 3, events: [blast, smash] }
  - name: the way is open
    moves: be . . e e e e e
    expect: { status: won }
