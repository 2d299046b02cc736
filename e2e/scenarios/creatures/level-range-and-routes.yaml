name: No route leaves the range of a level
range: 2
map: |
  @#C
  .#.
  .#.
  ...
legend:
  C: { kind: chaser, id: c }
tests:
  - name: the way round is too far off
    moves: .
    expect: { creatures: { c: { at: [2, 0] } } }
  - name: a step brings it into range
    moves: . s
    expect: { creatures: { c: { at: [2, 1] } } }
