name: A sweep counts once
hearts: 9
map: |
  .H.
  @..
legend:
  H: { kind: hive, id: h }
tests:
  - name: two cells of a hive take one wound
    moves: ae
    expect: { wounds: { h: 1 } }
  - name: three kill it
    moves: ae . ae . ae
    expect: { creatures: { h: gone } }
