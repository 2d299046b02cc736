name: A chaser goes round three cells of rough ground
map: |
  @.,,,.C
  .......
legend:
  C: { kind: chaser, id: c, facing: west }
tests:
  - name: the detour costs 11 and the straight way 12
    moves: . .
    expect: { creatures: { c: { at: [5, 1] } } }
