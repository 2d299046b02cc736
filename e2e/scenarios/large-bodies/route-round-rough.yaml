name: A hulk goes round enough rough ground
map: |
  @..,,,,.H.
  ...,,,,...
  ..........
  ..........
legend:
  H: { kind: hulk, id: h, facing: west }
tests:
  - name: the detour costs 15 and the straight way 16
    moves: . . .
    expect: { creatures: { h: { at: [7, 2] } } }
