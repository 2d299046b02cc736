name: A gazer turns, holds and closes in
map: |
  @....A
legend:
  A: { kind: gazer, id: g, facing: north }
tests:
  - name: it turns an eighth
    moves: .
    expect: { creatures: { g: { at: [5, 0], facing: northwest } } }
  - name: facing you it beams
    moves: . . .
    expect: { creatures: { g: { at: [5, 0], facing: west } }, events: [beam] }
  - name: you cannot step
    moves: . . . e
    expect: { turn: 3, player: [0, 0], events: [refused] }
  - name: it steps while you are held
    moves: . . . e .
    expect: { creatures: { g: { at: [4, 0] } } }
  - name: the hold lasts one turn
    moves: . . . e . e
    expect: { player: [1, 0], events: [beam] }
