name: A lever drops a chaser
map: |
  @.tC
legend:
  t: { kind: trapdoor, id: t }
  C: { kind: chaser, id: c }
things:
  - { kind: lever, at: [0, 0], side: north, opens: [t] }
tests:
  - name: it takes a shut trapdoor for floor
    moves: .
    expect: { creatures: { c: { at: [2, 0] } } }
  - name: it falls
    moves: . un
    expect: { creatures: { c: gone }, events: [trapdoor, death] }
  - name: the trapdoor shuts again
    moves: . un un e e e
    expect: { player: [3, 0] }
