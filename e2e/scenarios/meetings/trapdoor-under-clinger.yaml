name: What cannot be killed does not fall
map: |
  @.tI
legend:
  t: { kind: trapdoor, id: t }
  I: { kind: clinger, id: i }
things:
  - { kind: lever, at: [0, 0], side: north, opens: [t] }
tests:
  - name: it steps off the open trapdoor
    moves: . un
    expect: { creatures: { i: { at: [1, 0] } }, events: [trapdoor] }
