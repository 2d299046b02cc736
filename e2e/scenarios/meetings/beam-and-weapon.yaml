name: A beam holds your feet and not your hands
weapons: [crossbow]
map: |
  @..A
legend:
  A: { kind: gazer, id: g, facing: west }
tests:
  - name: you are held
    moves: .
    expect: { events: [beam] }
  - name: and still shoot
    moves: . ce
    expect: { creatures: { g: { at: [3, 0] } }, turn: 2, wounds: { g: 1 } }
