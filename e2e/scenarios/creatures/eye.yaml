name: An eye sees along one ray
map: |
  @A......
  .......E
legend:
  E: { kind: eye, id: far, facing: west }
  A: { kind: eye, id: near, facing: east }
tests:
  - name: it sleeps with you at its back
    moves: .
    expect: { creatures: { near: { at: [1, 0] }, far: { at: [7, 1] } }, hearts: 3 }
  - name: it moves in the turn that you cross its ray
    moves: . s
    expect: { creatures: { near: { at: [1, 0] }, far: { at: [6, 1] } }, events: [wake] }
