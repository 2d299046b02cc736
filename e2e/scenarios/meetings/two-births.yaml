name: Of two births into one cell, west goes before east
map: |
  #@#
  #.#
  a.b
legend:
  a: { kind: ivy, every: 1, cells: 2 }
  b: { kind: ivy, every: 1, cells: 1 }
tests:
  - name: the ivy with one shoot wins, and walls the other in
    moves: . . . .
    expect: { hearts: 3 }
  - name: so the cell before you is free
    moves: . . . . s
    expect: { player: [1, 1], hearts: 2 }
