name: Last Post
intro: Five of the guard are still on duty, and the stair stays sealed until the last has stood down.
theme: crypt
goal: clear
weapons: []
facing: north
map: |
  #########################
  ############<############
  #########.......#########
  #########.......#########
  #########OOO.OOO#########
  #########......X#########
  #.......#.......#....A.B#
  #.OOOOO.#.#...#.#.#.#.#.#
  #.O...O.................#
  #.O.S.O.#.......#.#.#.#.#
  #.O...O.#.#...#.#.......#
  #.OOOOO.#.......#.#.#.#.#
  #.......####.####.......#
  #.c...c.####.#######.####
  #.......#.......####.####
  ###.#####.c...P.........#
  ###.............#######.#
  ###?#####OOO.OOO##......#
  ##.$.####OlO.OrO##tOOOOt#
  ##p.$####O.O.O.O##ttOttt#
  #########OLOPORO##OtttOt#
  #########O.O.O.O##OOtOOt#
  #########O.O.O.O##.k.ttt#
  #########OOO.OOO###?#####
  ###########.@.####.*.####
  #########################
legend:
  k: { kind: key }
  p: { kind: potion }
  $: { kind: gold }
  '*': { kind: relic }
  c: { kind: crate }
  t: { kind: trapdoor }
  P: { kind: plate, opens: [port, starboard] }
  L: { kind: trapdoor, id: port }
  R: { kind: trapdoor, id: starboard }
  X: { kind: trapdoor, id: grave }
  l: { kind: chaser, id: left }
  r: { kind: chaser, id: right }
  S: { kind: chaser, id: sergeant, asleep: true }
  A: { kind: chaser, id: drummer, asleep: true }
  B: { kind: chaser, id: piper, asleep: true }
things:
  - { kind: door, at: [12, 4], side: south, open: true }
  - { kind: lever, at: [15, 3], side: east, opens: [grave] }
  - { kind: door, at: [20, 14], side: south, locked: true }
  - { kind: door, id: postern, at: [16, 8], side: east }
  - { kind: plate, at: [17, 8], opens: [postern] }
  - { kind: plaque, at: [11, 24], side: west, text: "They swore to stand until relieved, and I saw to it that nobody would ever come. You have come. Let them down gently, if there is a gentle way. Y." }
  - { kind: plaque, at: [14, 14], side: north, text: "Your escort, again. It takes two plates to dismiss them, and remember that they are always a step behind you. Y." }
  - { kind: plaque, at: [1, 13], side: west, text: "The sergeant would come if he had a bridge. He taught me to whistle. Y." }
  - { kind: plaque, at: [21, 17], side: north, text: "The barrack key is across the old boards. Leave yourself some to come home by. Y." }
  - { kind: plaque, at: [20, 22], side: south, text: "The quartermaster was buried with full honours, and the rest of the stores, a step to the right. Y." }
  - { kind: plaque, at: [11, 11], side: south, text: "The grave is in the far corner, and the lever is past the gate. Shut a guard out, and he will stand as near you as he can. Y." }
  - { kind: plaque, at: [13, 2], side: north, text: "Thank you. I could never bring myself to do it. Below is my forge, and I am afraid I left in a hurry. Y." }
solution: >
  n n n n n n n n w w w n e e e e w s s s s s s n n n n n e e e n w w s w n n n n n n n e n w w w w w w e e e e n n
  e n n us n e e e ue w w w s us s s s s s s s s s s s e e e e e e e e e e e s s w w w w w s s e s e s s w e e e e n
  n n n n n n w w w un n n n w n n n n e w n n w w s s w w w w n n n w n us n e e e ue ue ue ue w w w n n
tests:
  - name: the escort, a step behind, stops short of trapdoors that are already open
    moves: n n n n n n n n w w w n e e e e w s s s s s
    expect: { player: [12, 20], creatures: { left: { at: [10, 19] }, right: { at: [14, 19] } }, events: [trapdoor] }
  - name: stepping back onto the plate drops them
    moves: n n n n n n n n w w w n e e e e w s s s s s s n
    expect: { creatures: { left: gone, right: gone }, events: [death] }
  - name: the relic is behind the wall by the barrack key
    moves: >
      n n n n n n n n w w w n e e e e w s s s s s s n n n n n w w w w w w w w w n n w w n e s e n n e e e e n n n n
      e e e e e n n n n us n e e e ue w w w s us s s s s s s s s s s e e s e e e e e e e e e s s w w w w w s s e s e
      s s w us s s n n e e e e n n n n n n n w w w un n n n e n n e e s s w w w w w w n n n n w w w w w n n n n us
      us n e e e ue w w w s us n n e e s e ue ue ue w w w n n
    expect: { status: won, pack: { relics: 1 } }
