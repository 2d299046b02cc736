name: A bolt and a blast each count once
weapons: [bombs, crossbow]
map: |
  @...H.
  ####..
legend:
  H: { kind: hulk, id: h }
tests:
  - name: a bolt through two cells
    moves: ce
    expect: { wounds: { h: 1 } }
  - name: a blast over two cells
    moves: ce be . .
    expect: { wounds: { h: 4 } }
  - name: another kills
    moves: ce be . . be . .
    expect: { creatures: { h: gone } }
