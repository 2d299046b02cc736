name: A led gazer still turns before each step
map: |
  .###B
  @.#A.
  .###.
  .....
legend:
  A: { kind: gazer, id: g, facing: west }
  B: { kind: brain }
tests:
  - name: it backs out without turning
    moves: .
    expect: { creatures: { g: { at: [4, 2], facing: west } } }
  - name: it stops to face you
    moves: . .
    expect: { creatures: { g: { at: [4, 2], facing: northwest } } }
  - name: it goes on
    moves: . . .
    expect: { creatures: { g: { at: [3, 3] } } }
