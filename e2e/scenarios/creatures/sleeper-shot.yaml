name: A wound wakes a sleeper
weapons: [crossbow]
map: |
  @......G
legend:
  G: { kind: golem, id: g, asleep: true }
tests:
  - name: it wakes and reels
    moves: ce
    expect: { creatures: { g: { at: [7, 0] } }, events: [wake, hurt] }
  - name: then it comes
    moves: ce .
    expect: { creatures: { g: { at: [6, 0] } } }
