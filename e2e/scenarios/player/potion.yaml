name: A potion restores two hearts
hearts: 4
carries: { potions: 2 }
map: |
  @^^^
tests:
  - name: none is wasted on full hearts
    moves: p
    expect: { turn: 0, pack: { potions: 2 }, events: [refused] }
  - name: it restores two
    moves: p e e e p
    expect: { hearts: 3, events: [drink] }
  - name: but never more than you began with
    moves: p e e e p p
    expect: { hearts: 4, pack: { potions: 0 } }
