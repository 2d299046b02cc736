name: A bonk stays a bonk when the other claimed cell is vacated
map: |
  @.aH^
  .#...
  ##b##
legend:
  a: { kind: roach, id: a }
  b: { kind: roach, id: b }
  H: { kind: hulk, id: h }
tests:
  - name: the hulk recoils onto its spikes
    moves: .
    expect: { creatures: { a: { at: [1, 0] }, b: { at: [2, 2] }, h: { at: [3, 0] } }, wounds: { h: 1 } }
