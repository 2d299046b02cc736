name: The exit comes before the blast
hearts: 1
weapons: [bombs]
map: |
  @>
tests:
  - name: you leave in the last turn
    moves: bw . e
    expect: { status: won, hearts: 1 }
