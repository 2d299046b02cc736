name: A serpent changes axis every five turns
map: |
  @.........
  ..........
  ......P...
legend:
  P: { kind: serpent, id: p, tail: e e e }
tests:
  - name: it runs across
    moves: . . . .
    expect: { creatures: { p: { at: [2, 2], facing: west } } }
  - name: on turn five it runs up
    moves: . . . . .
    expect: { creatures: { p: { at: [2, 1], facing: north } } }
  - name: it arrives and strikes
    moves: . . . . . . . .
    expect: { creatures: { p: { at: [1, 0] } }, hearts: 2 }
  - name: the sword glances off
    moves: . . . . . . . . ae
    expect: { wounds: { p: 0 }, events: [glance] }
