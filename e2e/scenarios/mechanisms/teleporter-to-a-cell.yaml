name: A teleporter needs its far end empty
map: |
  a@b#xg
legend:
  a: { kind: teleporter, to: [4, 0] }
  b: { kind: teleporter, to: [5, 0] }
  x: { kind: crate }
  g: { kind: gold }
tests:
  - name: a crate blocks one
    moves: w
    expect: { player: [0, 0] }
  - name: the other lands you on gold
    moves: w e e
    expect: { player: [5, 0], pack: { gold: 10 } }
