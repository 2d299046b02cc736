name: A door waits for a serpent to pass
map: |
  @....P..
legend:
  P: { kind: serpent, id: p, tail: e e }
things:
  - { kind: door, id: gate, at: [4, 0], side: east, open: true }
  - { kind: lever, at: [0, 0], side: north, opens: [gate] }
tests:
  - name: it does not cut the serpent
    moves: . un
    expect: { creatures: { p: { at: [3, 0] } }, wounds: { p: 0 } }
  - name: it shuts behind the tail
    moves: . un .
    expect: { creatures: { p: { at: [2, 0] } }, events: [door] }
