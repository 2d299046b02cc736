name: A bomb thrown at a wall falls at your feet
carries: { bombs: 1 }
map: |
  @#
tests:
  - name: the fuse burns
    moves: be .
    expect: { hearts: 3 }
  - name: the blast takes two hearts
    moves: be . .
    expect: { hearts: 1, events: [harm] }
  - name: there is no other
    moves: be . . be
    expect: { turn: 3, events: [refused] }
