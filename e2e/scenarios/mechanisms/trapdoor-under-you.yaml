name: A fall takes every heart
map: |
  @t
legend:
  t: { kind: trapdoor, id: t }
things:
  - { kind: lever, at: [1, 0], side: north, opens: [t] }
tests:
  - name: you pull the lever over it
    moves: e un
    expect: { status: lost, hearts: 0, events: [trapdoor, harm] }
