name: A bomb lands short of a crate, and is lost in a pit
weapons: [bombs]
map: |
  O..@..cB
legend:
  c: { kind: crate }
  B: { kind: brain, id: b }
tests:
  - name: the pit swallows one
    moves: bw
    expect: { events: [fizzle] }
  - name: the other breaks the crate and no more
    moves: bw be . .
    expect: { creatures: { b: { at: [7, 0] } }, events: [blast, smash] }
