name: Three Bridges
intro: Any foot will do for that plate, and not every turn needs a step.
hearts: 1
weapons: []
facing: north
map: |
  #######
  ###>###
  ###.###
  #.....#
  #.O.O.#
  #.O.O.#
  #.O.O.#
  #.O.O.#
  #.....#
  #OO@OO#
  #######
things:
  - { kind: door, id: stair, at: [3, 2], side: north }
  - { kind: plate, at: [2, 3], opens: [stair] }
  - { kind: chaser, id: guard, at: [2, 3] }
solution: n w w n n n n n e e . . . n n
tests:
  - name: the guard opens the gate for a player who waits there
    moves: n w w n n n n n e e n . . .
    expect: { player: [3, 2], creatures: { guard: { at: [2, 3] } }, events: [wait, plate, door] }
  - name: pacing instead of waiting misses the moment
    moves: n w w n n n n n e e n s n s n n
    expect: { player: [3, 2], creatures: { guard: { at: [3, 3], facing: north } }, events: [refused] }
