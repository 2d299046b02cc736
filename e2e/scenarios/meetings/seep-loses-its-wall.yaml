name: A seep dies with its wall
weapons: [bombs]
map: |
  @...%
things:
  - { kind: seep, id: s, at: [4, 0], health: 9 }
tests:
  - name: however many wounds it could take
    moves: be . .
    expect: { creatures: { s: gone }, events: [smash] }
