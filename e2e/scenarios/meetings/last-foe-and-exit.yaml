name: The last foe dies while you wait on the exit
goal: clear
weapons: [bombs]
map: |
  @>...B
legend:
  B: { kind: brain }
tests:
  - name: you win without a step
    moves: e be . .
    expect: { status: won, events: [blast, unseal] }
