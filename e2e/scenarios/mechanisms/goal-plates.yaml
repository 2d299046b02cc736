name: The goal can be a crate on every plate
goal: plates
map: |
  >@xp
  #x##
  #p##
legend:
  x: { kind: crate }
  p: { kind: plate }
tests:
  - name: the exit does not win
    moves: w
    expect: { status: playing }
  - name: nor does one plate
    moves: w e e
    expect: { status: playing }
  - name: both do
    moves: w e e w s
    expect: { status: won }
