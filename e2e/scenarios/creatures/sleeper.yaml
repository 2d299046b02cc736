name: A sleeper wakes at four cells
map: |
  @.....R
legend:
  R: { kind: roach, id: r, asleep: true }
tests:
  - name: at five it sleeps
    moves: e
    expect: { creatures: { r: { at: [6, 0] } } }
  - name: at four it wakes and moves
    moves: e e
    expect: { creatures: { r: { at: [5, 0] } }, events: [wake] }
