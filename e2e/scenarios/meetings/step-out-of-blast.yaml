name: A step out of a blast escapes it
weapons: [bombs]
map: |
  @...C
legend:
  C: { kind: chaser, id: c }
tests:
  - name: the chaser leaves in the last turn
    moves: be . .
    expect: { creatures: { c: { at: [1, 0] } }, wounds: { c: 0 }, events: [blast] }
