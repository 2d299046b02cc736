name: A shut door blinds an eye
map: |
  @....E
legend:
  E: { kind: eye, id: e, facing: west }
things:
  - { kind: door, at: [0, 0], side: east }
tests:
  - name: it sleeps
    moves: .
    expect: { creatures: { e: { at: [5, 0] } } }
  - name: opening the door wakes it
    moves: . ue
    expect: { creatures: { e: { at: [4, 0] } }, events: [wake] }
