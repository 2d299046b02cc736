name: The Sentry Box
intro: The gate opens while the sentry is at his post. He would much rather be with you.
theme: crypt
hearts: 1
weapons: []
facing: north
map: |
  ###############
  #######>#######
  ###C........###
  #O#.OOOOOOO.#O#
  #OO.OOOOOOO.OO#
  #OO.O..P..O.OO#
  #OO.OO...OO.OO#
  #O#.OOO.OOO.#O#
  ###.........###
  ###?##.@.######
  ##.*.##########
  ###############
legend:
  C: { kind: chaser, id: sentry, facing: west }
  P: { kind: plate, opens: [stair] }
  '*': { kind: relic }
things:
  - { kind: door, id: stair, at: [7, 2], side: north }
  - { kind: door, id: box, at: [7, 7], side: south, open: true }
  - { kind: plaque, at: [6, 9], side: west, text: "I gave them no hands for latches. Show him in, see yourself out, and remember your manners about the door. Y." }
  - { kind: plaque, at: [3, 8], side: west, text: "He was nineteen, and it was his first night. He hid his things in the wall here, for the morning. Y." }
solution: e n e e e w w w w n n n w s e s s un w w w w n n n n n n e e e e n
tests:
  - name: shut in, the sentry keeps level with the player and ends on his plate
    moves: e n e e e w w w w n n n w s e s s un w w w w n n n n n n e e e e
    expect: { player: [7, 2], creatures: { sentry: { at: [7, 5] } } }
  - name: the relic is in the wall by the way in
    moves: w n w w w e e e e n n n w s e s s un w w w w us s s e w n n n n n n n n e e e e n
    expect: { status: won, pack: { relics: 1 } }
