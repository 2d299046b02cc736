name: A step into a blast is caught by it
weapons: [bombs]
map: |
  @.....C
legend:
  C: { kind: chaser, id: c }
tests:
  - name: the chaser is on its way
    moves: be .
    expect: { creatures: { c: { at: [4, 0] } } }
  - name: it arrives as the bomb goes off
    moves: be . .
    expect: { creatures: { c: gone }, events: [move, blast] }
