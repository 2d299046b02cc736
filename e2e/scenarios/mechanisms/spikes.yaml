name: Spikes fire under a step
map: |
  @^..^R
legend:
  R: { kind: roach, id: r }
tests:
  - name: they hurt you and kill a roach
    moves: e
    expect: { creatures: { r: gone }, hearts: 2, events: [spikes, harm] }
  - name: standing on them is safe
    moves: e .
    expect: { hearts: 2 }
