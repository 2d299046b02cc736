name: A sleeper must see you
map: |
  @#R
  ...
legend:
  R: { kind: roach, id: r, asleep: true }
tests:
  - name: a wall hides you
    moves: . s
    expect: { creatures: { r: { at: [2, 0] } } }
  - name: round the corner it wakes and strikes
    moves: . s e
    expect: { hearts: 2, events: [wake, strike] }
