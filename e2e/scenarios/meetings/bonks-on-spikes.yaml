name: Two chasers bonk each other to death on spikes
map: |
  ##@##
  ##.##
  .^.^.
things:
  - { kind: chaser, id: a, at: [1, 2], facing: east }
  - { kind: chaser, id: b, at: [3, 2], facing: west }
tests:
  - name: each bonk sets off the spikes
    moves: . .
    expect: { wounds: { a: 2, b: 2 }, events: [bonk, spikes] }
  - name: both die
    moves: . . .
    expect: { creatures: { a: gone, b: gone } }
