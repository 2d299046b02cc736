name: Stairs are an exit
map: |
  @.<
tests:
  - name: they win the level
    moves: e e
    expect: { status: won, turn: 2 }
