name: Three Bridges
intro: Any foot will do for that plate, and not every turn needs a step.
theme: crypt
hearts: 1
weapons: []
facing: north
map: |
  #############
  ######>######
  ######.######
  ##OO.....OO##
  #.O#.O.O.#O.#
  #.OO.O.O.OO.#
  #.OO.O.O.OO.#
  #.O#.O.O.#O.#
  ##OO.....OO##
  ####OO@OO####
  #############
things:
  - { kind: door, id: stair, at: [6, 2], side: north }
  - { kind: plate, at: [5, 3], opens: [stair] }
  - { kind: chaser, id: guard, at: [5, 3] }
  - { kind: plaque, at: [6, 9], side: south, text: "Standing still is a step too, and they will take theirs. It was the only part of the design the king understood. Y." }
  - { kind: plaque, at: [6, 2], side: west, text: "The gate was meant to open for the guard alone. Strictly speaking, it does. Y." }
solution: n w w n n n n n e e n . . . n
tests:
  - name: the guard opens the gate for a player who waits there
    moves: n w w n n n n n e e n . . .
    expect: { player: [6, 2], creatures: { guard: { at: [5, 3] } }, events: [wait, plate, door] }
  - name: pacing instead of waiting misses the moment
    moves: n w w n n n n n e e n s n s n n
    expect: { player: [6, 2], creatures: { guard: { at: [6, 3] } }, events: [refused] }
