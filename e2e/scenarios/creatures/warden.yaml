name: A warden fires through brick
map: |
  @.%%.W.
  .......
legend:
  W: { kind: warden, id: w }
tests:
  - name: it winds up
    moves: .
    expect: { creatures: { w: { at: [5, 0], facing: west } }, hearts: 3, events: [charge] }
  - name: it fires
    moves: . .
    expect: { hearts: 1, events: [fire, smash, harm] }
  - name: a step aside saves you
    moves: . s
    expect: { hearts: 3, events: [fire, smash] }
