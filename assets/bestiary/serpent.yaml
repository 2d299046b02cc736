name: Serpent
mapped: true
weapons: [crossbow]
map: |
  .......
  .......
  .......
  .......
  @......
things:
  - { kind: serpent, at: [4, 1], tail: e e n w }
tests:
  - name: Its body follows its head
    moves: ". . . . ."
    expect: { events: [move] }
  - name: A bolt shortens it
    moves: ". . . . . cn"
    expect: { events: [hurt] }
