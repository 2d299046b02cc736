name: The Counting House
intro: The treasurer trusted nobody, least of all with the floor. Put a crate on every plate.
theme: forge
goal: plates
facing: north
map: |
  #####################
  ###OOOOOOO###########
  #..tttOttt.####.C.###
  #T.OOtttOO........###
  #..OOOOOOO.####...###
  #?#############OXO###
  #.#####.......#...###
  #*#####.P.P.P.#...###
  #######.......#...###
  #######..ccc..###.###
  #$.^.##...L...##...##
  #^..^##.......##^^.##
  #.^..##OOOOOOO##...##
  #p^^.###.....###.^^##
  #....###.....###...##
  ####......@........##
  ########.....########
  #####################
legend:
  t: { kind: trapdoor }
  X: { kind: trapdoor, id: drop }
  T: { kind: teleporter, to: [10, 6] }
  c: { kind: crate }
  P: { kind: plate }
  p: { kind: potion }
  $: { kind: gold, count: 25 }
  '*': { kind: relic }
  C: { kind: chaser, id: bailiff, asleep: true }
  L: { kind: clinger, id: clerk, asleep: true }
things:
  - { kind: door, id: outer, at: [14, 15], side: east }
  - { kind: button, at: [12, 14], side: east, opens: [outer], turns: 6 }
  - { kind: door, id: inner, at: [17, 9], side: south }
  - { kind: button, at: [17, 15], side: south, opens: [inner], turns: 12 }
  - { kind: lever, at: [17, 7], side: east, opens: [drop] }
  - { kind: plaque, at: [12, 13], side: east, text: "The office is open for six paces after the bell. Looking about is free. Y." }
  - { kind: plaque, at: [18, 15], side: east, text: "Twelve paces. Short cuts are charged by the foot. Y." }
  - { kind: plaque, at: [17, 8], side: east, text: "No blade troubles the bailiff. In case of dispute, pull the lever. Y." }
  - { kind: plaque, at: [10, 2], side: north, text: "Each board is good for one crossing. There are no refunds. The pad at the end carries you forward, and only forward. Y." }
  - { kind: plaque, at: [1, 4], side: west, text: "The treasurer worked out what the Stillness would cost, and I signed without reading. His second set of books is to your left. Y." }
solution: >
  e e n ue s e e e e e us n w n n e e n n w n n n n . s ue ue w n n n w n w w w . w w n w w w s w w n w w w w s s s
  s w s w n n e e s e s e n n w s s s w n n n
tests:
  - name: the outer gate is open for the sixth pace
    moves: e e n ue s e e . . e
    expect: { player: [15, 15] }
  - name: and shut for the seventh
    moves: e e n ue s e e . . . e
    expect: { player: [14, 15], events: [refused] }
  - name: the straight way to the inner gate costs two hearts
    moves: e e n ue s e e e e e us n n n n n n
    expect: { player: [17, 9], hearts: 1 }
  - name: the relic is behind the wall by the teleporter
    moves: >
      w w w w w w n w w w n s e e e n n w n w n w e s e s e s s s e e e e n e e e e ue s e e e e e us n w n n e e n
      n w n n n w n s e ue ue n w n n n w w w w w w n w w w s w w n w w w s s w us s s s n n n n e e s s s s w w n n
      e e s s w w n w s w n n e e s e s e n n
    expect: { status: won, pack: { relics: 1 } }
