name: A level can withhold the sword
weapons: none
map: |
  @sB
legend:
  s: { kind: sword }
  B: { kind: brain, id: b }
things:
  - { kind: door, at: [1, 0], side: east }
tests:
  - name: there is nothing to swing
    moves: ae
    expect: { turn: 0, events: [refused] }
  - name: until you find it
    moves: ae e
    expect: { pack: { sword: 1 }, events: [take] }
  - name: a shut door stops it
    moves: ae e ae
    expect: { creatures: { b: { at: [2, 0] } }, events: [swing] }
  - name: an open one does not
    moves: ae e ae ue ae
    expect: { creatures: { b: gone } }
