name: Ivy dies with its root
weapons: [crossbow]
map: |
  @.V
legend:
  V: { kind: ivy, id: v }
tests:
  - name: one bolt passes through shoot and root
    moves: . . ce
    expect: { wounds: { v: 1 } }
  - name: the second kills
    moves: . . ce ce
    expect: { creatures: { v: gone } }
