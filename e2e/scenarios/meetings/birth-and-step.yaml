name: A step takes a cell before a birth
map: |
  ###R#
  @..H.
  #....
legend:
  R: { kind: roach, id: r }
  H: { kind: hive, every: 1, brood: 1 }
tests:
  - name: the roach gets the cell
    moves: .
    expect: { creatures: { r: { at: [2, 1] } } }
  - name: the only young is born a turn later
    moves: . .
    expect: { creatures: { r: { at: [1, 1] } }, events: [spawn] }
