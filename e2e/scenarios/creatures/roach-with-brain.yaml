name: A roach is lost without its brain
map: |
  B......
  @...#R.
  .......
legend:
  R: { kind: roach, id: r }
  B: { kind: brain, id: b }
tests:
  - name: it is led round the pillar
    moves: .
    expect: { creatures: { r: { at: [4, 0] } } }
  - name: the orders end with the brain
    moves: an
    expect: { creatures: { b: gone, r: { at: [5, 1] } } }
