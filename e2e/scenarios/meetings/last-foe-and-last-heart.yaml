name: One blast takes the last foe and the last heart
hearts: 1
goal: clear
weapons: [bombs]
map: |
  @>.B
legend:
  B: { kind: brain, id: b }
tests:
  - name: the loss stands
    moves: e be . .
    expect: { creatures: { b: gone }, status: lost }
