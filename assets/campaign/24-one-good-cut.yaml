name: One Good Cut
intro: You have a single bolt. Any gardener will tell you not to waste it on the leaves.
theme: ruin
hearts: 1
weapons: [crossbow]
carries: { bolts: 1 }
facing: north
map: |
  #################
  ########>########
  ##...#...####...#
  #..O...O...#OO#.#
  #OOOOOOOOO.OOO*.#
  #..........OOO..#
  #..........#OO#.#
  ##.....######...#
  ###...#########?#
  ###...###.......#
  ##.....##.#.#.#.#
  ##.O.O..........#
  ##.....##########
  ###.@.###########
  #################
legend:
  '*': { kind: relic }
things:
  - { kind: ivy, id: ivy, at: [1, 3], cells: 12, asleep: true }
  - { kind: door, id: stair, at: [8, 2], side: north }
  - { kind: lever, at: [1, 6], side: west, opens: [stair] }
  - { kind: plaque, at: [2, 7], side: west, text: "Whatever is cut off from the root withers at once. I have felt much the same. Y." }
  - { kind: door, at: [7, 11], side: east }
  - { kind: plaque, at: [15, 9], side: east, text: "The potting shed. The cup for best climber stands on the balcony, and the way to it is nearer than it looks. Y." }
solution: n n n n n n n w w w uw e n cn e e e e e e e e n n w w n n
tests:
  - name: uncut, the ivy reaches the gate first
    moves: n n n n n n n w w w uw n e e e e e e e e e n n w w n
    expect: { player: [8, 3], events: [refused] }
  - name: a cut near the tip grows back too soon
    moves: n n n n n n n w w w uw n e e e e e e e . . . . . . cn e e n n w w
    expect: { status: playing, player: [9, 3], pack: { bolts: 0 }, events: [refused] }
  - name: the relic is on the balcony, by way of the potting shed
    moves: >
      n e e n e ue e e e e e e e e n n un n n n n w n s e s s s s w w w w w w s s w w w n w n n w n n w w w uw e n
      cn e e e e e e e e n n w w n n
    expect: { status: won, pack: { relics: 1 } }
