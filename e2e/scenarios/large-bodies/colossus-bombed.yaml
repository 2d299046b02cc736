name: A colossus takes three bombs
weapons: [bombs]
map: |
  @...L..
  ####...
  ####...
legend:
  L: { kind: colossus, id: l }
tests:
  - name: it outlasts two
    moves: be be . .
    expect: { wounds: { l: 6 } }
  - name: but not the third
    moves: be be . . be . .
    expect: { creatures: { l: gone } }
