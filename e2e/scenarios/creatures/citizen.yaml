name: A citizen minds an arrow
map: |
  TA...
  .....
  ####@
legend:
  T: { kind: citizen, id: t, stations: [[3, 0], [0, 0]] }
  A: { kind: arrow, facing: west }
tests:
  - name: it goes round the arrow
    moves: .
    expect: { creatures: { t: { at: [1, 1] } } }
  - name: it reaches the station
    moves: . . .
    expect: { creatures: { t: { at: [3, 0] } } }
  - name: it returns over the arrow
    moves: . . . . .
    expect: { creatures: { t: { at: [1, 0] } } }
