name: Wall text costs no turn
map: |
  @p
legend:
  p: { kind: plaque, side: north, text: Mind the gap }
tests:
  - name: using it does nothing
    moves: e un
    expect: { turn: 1, events: [refused] }
