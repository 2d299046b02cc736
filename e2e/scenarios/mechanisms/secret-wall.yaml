name: A secret wall opens when it is used
map: |
  @?r
legend:
  r: { kind: relic }
tests:
  - name: it is a wall
    moves: e
    expect: { player: [0, 0], events: [refused] }
  - name: it opens
    moves: e ue
    expect: { events: [secret] }
  - name: the relic is yours
    moves: e ue e e
    expect: { pack: { relics: 1 } }
