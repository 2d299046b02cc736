name: A warden shoots whatever is in its line
map: |
  @.O.CW.
  .####..
legend:
  C: { kind: chaser, id: c }
  W: { kind: warden }
tests:
  - name: you step aside and the chaser does not
    moves: . s
    expect: { creatures: { c: gone }, hearts: 3, events: [fire] }
