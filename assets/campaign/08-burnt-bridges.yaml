name: Burnt Bridges
intro: Each of these boards falls as you step off it. The question is who is on which side.
theme: crypt
hearts: 1
weapons: []
facing: north
map: |
  #############
  ######>######
  #####...#####
  ##.A....B..##
  #OOOtttttOOO#
  #O#OOtttOO#O#
  #OOOOt.tOOOO#
  #OO.......OO#
  #####...#####
  #####O@O#####
  #############
legend:
  t: { kind: trapdoor }
  A: { kind: chaser, id: first, facing: west }
  B: { kind: chaser, id: second, facing: north }
things:
  - { kind: door, id: stair, at: [6, 2], side: north }
  - { kind: lever, at: [2, 3], side: north, opens: [stair] }
  - { kind: plaque, at: [6, 9], side: south, text: "The boards know a living foot, and bear the guard as often as it likes. Invite them over, and then see to it that they stay. Y." }
  - { kind: plaque, at: [2, 3], side: west, text: "I came up this way once, meaning to leave. I had got as far as this lever when I thought of everyone below. Y." }
solution: n w n e . s e n n n n w w w n w w un e e e e n n
tests:
  - name: both guards are marooned on the boards
    moves: n w n e . s e n n n n w w w n w w
    expect: { player: [2, 3], creatures: { first: { at: [6, 5] }, second: { at: [5, 5] } } }
  - name: a dash across is fatal
    moves: n n n n
    expect: { status: lost, events: [strike] }
