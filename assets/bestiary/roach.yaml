name: Roach
mapped: true
map: |
  .......
  ...#...
  .@.#...
  ...#...
  .......
things:
  - { kind: roach, id: it, at: [6, 0] }
tests:
  - name: It is stuck squarely behind the wall
    moves: ". . ."
    expect: { creatures: { it: { at: [4, 2] } } }
  - name: Step aside, and it slides along
    moves: ". . . s s ."
    expect: { events: [move] }
  - name: One blow kills it
    moves: ". . . s s . ae"
    expect: { events: [death] }
