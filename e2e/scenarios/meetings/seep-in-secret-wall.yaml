name: A seep jams a secret wall
map: |
  @?
things:
  - { kind: seep, id: s, at: [1, 0] }
tests:
  - name: it does not open
    moves: ue
    expect: { turn: 0, events: [refused] }
  - name: until the seep is dead
    moves: ue ae ue
    expect: { creatures: { s: gone }, events: [secret] }
