name: What is cut from the root dies
hearts: 9
weapons: [crossbow]
map: |
  @..V
  ....
legend:
  V: { kind: ivy, id: v, every: 1, cells: 2 }
tests:
  - name: a bolt cuts the shoot next to the root
    moves: . . s e e cn
    expect: { hearts: 7, events: [death] }
  - name: the shoot beyond it is gone too
    moves: . . s e e cn w n
    expect: { player: [1, 0], hearts: 6 }
