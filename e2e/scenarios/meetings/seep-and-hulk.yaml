name: A seep holds its wall against a hulk
map: |
  @.=H.
  ..=..
legend:
  H: { kind: hulk, id: h }
things:
  - { kind: seep, id: s, at: [2, 0] }
tests:
  - name: the hulk has to wait
    moves: .
    expect: { creatures: { h: { at: [3, 0] }, s: { at: [2, 0] } }, events: [balk] }
