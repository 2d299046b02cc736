name: Golem
mapped: true
map: |
  .......
  .......
  .@.#...
  .......
  .......
things:
  - { kind: golem, id: it, at: [6, 2] }
tests:
  - name: One pillar on its line stops it
    moves: ". . ."
    expect: { creatures: { it: { at: [4, 2] } } }
  - name: Change the line, and it comes on
    moves: ". . . n"
    expect: { events: [move] }
  - name: It takes more than one blow
    moves: ". . . n . ae"
    expect: { events: [hurt] }
