name: An attack runs between the nearest cells
weapons: [crossbow]
map: |
  .H..
  ...@
legend:
  H: { kind: hulk, id: h }
tests:
  - name: a hulk strikes from its far corner
    moves: .
    expect: { creatures: { h: { at: [1, 0], facing: east } }, hearts: 1 }
  - name: and is hit there
    moves: . cw
    expect: { hearts: 1, wounds: { h: 1 } }
