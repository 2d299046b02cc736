name: A blast takes three cells from a serpent
weapons: [bombs]
map: |
  @.....P.....
legend:
  P: { kind: serpent, id: p, tail: e e e e e }
tests:
  - name: head and neck in it count once
    moves: be . .
    expect: { creatures: { p: { at: [3, 0] } }, wounds: { p: 3 } }
  - name: what is left comes on
    moves: be . . .
    expect: { creatures: { p: { at: [2, 0] } } }
