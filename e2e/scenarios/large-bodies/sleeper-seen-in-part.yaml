name: A body wakes when any cell of it sees you
map: |
  #####H.
  @......
legend:
  H: { kind: hulk, id: h, asleep: true }
tests:
  - name: its lower cell does at four cells
    moves: e
    expect: { events: [wake] }
