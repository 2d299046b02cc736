name: A golem goes straight or not at all
map: |
  @....
  .#...
  ..G..
legend:
  G: { kind: golem, id: g }
tests:
  - name: a pillar stops it
    moves: . e
    expect: { creatures: { g: { at: [2, 2] } } }
  - name: it comes once the line is free
    moves: . e e
    expect: { creatures: { g: { at: [2, 1], facing: north } } }
  - name: a wound costs it the turn
    moves: . e e as
    expect: { hearts: 3, wounds: { g: 1 }, events: [swing, hurt] }
  - name: it strikes while the sword recovers
    moves: . e e as .
    expect: { hearts: 2, events: [strike] }
  - name: the third wound kills
    moves: . e e as . as . as
    expect: { creatures: { g: gone }, hearts: 1 }
