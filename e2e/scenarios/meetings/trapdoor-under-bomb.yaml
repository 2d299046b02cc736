name: A trapdoor swallows a bomb
weapons: [bombs]
map: |
  @..t
legend:
  t: { kind: trapdoor, id: t }
things:
  - { kind: lever, at: [0, 0], side: north, opens: [t] }
tests:
  - name: it is lost
    moves: be un
    expect: { events: [trapdoor, fizzle] }
