name: Brain
mapped: true
weapons: [crossbow]
map: |
  .......
  ...#...
  .@.#...
  ...#...
  .......
things:
  - { kind: brain, at: [1, 0] }
  - { kind: roach, id: led, at: [6, 2] }
tests:
  - name: It leads the roach round the wall
    moves: ". ."
    expect: { events: [move] }
  - name: Kill the brain
    moves: ". . cn"
    expect: { events: [death] }
  - name: The roach loses its way
    moves: ". . cn . ."
    expect: { creatures: { led: { at: [4, 2] } } }
