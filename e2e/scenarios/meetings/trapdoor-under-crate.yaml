name: A crate fills the trapdoor that opens under it
map: |
  @.x.>
legend:
  x: [{ kind: trapdoor, id: t }, { kind: crate }]
things:
  - { kind: lever, at: [0, 0], side: north, opens: [t] }
tests:
  - name: it falls in
    moves: un
    expect: { events: [trapdoor, fill] }
  - name: the cell is floor for good
    moves: un e e e e
    expect: { status: won }
