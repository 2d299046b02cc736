name: A trapdoor that nothing works falls behind you
map: |
  @t.
legend:
  t: { kind: trapdoor }
tests:
  - name: it bears you
    moves: e .
    expect: { player: [1, 0], hearts: 3 }
  - name: it falls as you leave
    moves: e . e
    expect: { events: [trapdoor] }
  - name: there is no way back
    moves: e . e w
    expect: { player: [2, 0], events: [refused] }
