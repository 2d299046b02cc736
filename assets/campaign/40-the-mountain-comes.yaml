name: The Mountain Comes
intro: The king will see you now.
theme: cistern
roof: 9
hearts: 1
weapons: []
goal: clear
facing: north
map: |
  #####################
  ##########<##########
  #######.P.....#######
  #######.......#######
  ###~~~~OOOtOOO~~~~###
  ###~~~~OOOtOOO~~~~###
  ###~~~#OOOtOOO#~~~###
  ###~~~~OOOKOOO~~~~###
  ###~~~~OOOtOOO~~~~###
  ###~~~#OOOtOOO#~~~###
  ###~~~~OOOtOOO~~~~###
  ###~~~~OOOtOOO~~~~###
  ###~~~#.......#~~~###
  ###~~~#%%%.%%%#~~~###
  ####%%#%%%.%%%#%#####
  #..~............#~~.#
  #...............~~~.#
  #..~............~~~.#
  #..#............#~~.#
  #..~............~~~.#
  #..~............~~~.#
  #..~............#~~.#
  #..#~~~~#.......~~~.#
  #..~............~~~.#
  #..~.=%%........#~~.#
  #..~............~~~.#
  #..#..%=......%%~~~.#
  #..~............#~~.#
  #..~.%%%......%=~~~.#
  #..~.%k%........~~~.#
  #..#.%%%......#######
  #...............#####
  #########..@..#######
  #####################
legend:
  k: { kind: key }
  P: { kind: plate, opens: [keystone] }
  t: { kind: trapdoor }
  K: { kind: trapdoor, id: keystone }
things:
  - { kind: colossus, id: king, at: [9, 15], size: 7 }
  - { kind: door, at: [10, 14], side: north, locked: true }
  - { kind: plaque, at: [9, 32], side: west, text: "He only wanted not to grow old. He has had three hundred years of everybody's time, and he has grown. Y." }
  - { kind: plaque, at: [13, 32], side: east, text: "The key to the dam is walled up in the treasury, and nothing breaks brick as he does. He will not wet his feet: take the towpath. Y." }
  - { kind: plaque, at: [1, 31], side: west, text: "He keeps as near to you as he can, and never thinks ahead until he smells blood. Leave him on the wrong side of the mill race. Y." }
  - { kind: plaque, at: [1, 16], side: west, text: "Beyond the dam is the shaft where the weight hung. The boards will fall behind you, all but the keystone, and that drops when the plate is trodden. Wait until it is all that he has. Y." }
  - { kind: plaque, at: [11, 2], side: north, text: "Listen. That is a tick. Go up and ring your bell, apprentice: it is noon, and everybody is late. Ysolde" }
torches:
  - { at: [8, 2], side: north }
  - { at: [9, 2], side: north }
  - { at: [12, 2], side: north }
  - { at: [7, 3], side: west }
  - { at: [13, 3], side: east }
  - { at: [4, 4], side: north }
  - { at: [6, 4], side: north }
  - { at: [14, 4], side: north }
  - { at: [16, 4], side: north }
  - { at: [3, 5], side: west }
  - { at: [6, 5], side: south }
  - { at: [14, 5], side: south }
  - { at: [17, 5], side: east }
  - { at: [7, 6], side: west }
  - { at: [13, 6], side: east }
  - { at: [6, 7], side: north }
  - { at: [14, 7], side: north }
  - { at: [3, 8], side: west }
  - { at: [6, 8], side: south }
  - { at: [14, 8], side: south }
  - { at: [17, 8], side: east }
  - { at: [7, 9], side: west }
  - { at: [13, 9], side: east }
  - { at: [6, 10], side: north }
  - { at: [14, 10], side: north }
  - { at: [3, 11], side: west }
  - { at: [6, 11], side: south }
  - { at: [14, 11], side: south }
  - { at: [17, 11], side: east }
  - { at: [7, 12], side: west }
  - { at: [13, 12], side: east }
  - { at: [2, 15], side: north }
  - { at: [6, 15], side: north }
  - { at: [14, 15], side: north }
  - { at: [15, 15], side: east }
  - { at: [18, 15], side: north }
  - { at: [16, 16], side: north }
  - { at: [1, 17], side: west }
  - { at: [19, 17], side: east }
  - { at: [4, 18], side: west }
  - { at: [15, 18], side: east }
  - { at: [16, 19], side: north }
  - { at: [1, 20], side: west }
  - { at: [8, 21], side: south }
  - { at: [15, 21], side: east }
  - { at: [4, 22], side: west }
  - { at: [9, 22], side: west }
  - { at: [16, 22], side: north }
  - { at: [8, 23], side: north }
  - { at: [19, 23], side: east }
  - { at: [1, 24], side: west }
  - { at: [15, 24], side: east }
  - { at: [16, 25], side: north }
  - { at: [4, 26], side: west }
  - { at: [15, 27], side: east }
  - { at: [1, 28], side: west }
  - { at: [16, 28], side: north }
  - { at: [19, 28], side: east }
  - { at: [14, 29], side: south }
  - { at: [4, 30], side: west }
  - { at: [13, 30], side: east }
  - { at: [5, 31], side: south }
  - { at: [8, 31], side: south }
  - { at: [10, 32], side: south }
  - { at: [12, 32], side: south }
props:
  - { kind: corona, at: [8, 3] }
  - { kind: corona, at: [12, 3] }
  - { kind: corona, at: [10, 5] }
  - { kind: corona, at: [10, 7] }
  - { kind: corona, at: [10, 9] }
  - { kind: corona, at: [10, 11] }
  - { kind: corona, at: [8, 12] }
  - { kind: corona, at: [12, 12] }
  - { kind: corona, at: [4, 15] }
  - { kind: corona, at: [8, 15] }
  - { kind: corona, at: [10, 15] }
  - { kind: corona, at: [12, 15] }
  - { kind: corona, at: [5, 17] }
  - { kind: corona, at: [7, 17] }
  - { kind: corona, at: [9, 17] }
  - { kind: corona, at: [11, 17] }
  - { kind: corona, at: [13, 17] }
  - { kind: corona, at: [7, 19] }
  - { kind: corona, at: [10, 19] }
  - { kind: corona, at: [13, 19] }
  - { kind: corona, at: [6, 21] }
  - { kind: corona, at: [11, 21] }
  - { kind: corona, at: [13, 22] }
  - { kind: corona, at: [11, 24] }
  - { kind: corona, at: [8, 25] }
  - { kind: corona, at: [8, 27] }
  - { kind: corona, at: [11, 27] }
  - { kind: corona, at: [11, 30] }
  - { kind: outfall, at: [3, 4], side: west }
  - { kind: outfall, at: [17, 4], side: east }
  - { kind: spout, at: [3, 7], side: west }
  - { kind: spout, at: [17, 7], side: east }
  - { kind: outfall, at: [3, 10], side: west }
  - { kind: outfall, at: [17, 10], side: east }
  - { kind: valve, at: [7, 2], side: north }
  - { kind: valve, at: [13, 2], side: north }
  - { kind: scallop, at: [1, 15], side: north }
  - { kind: amphorae, at: [3, 15], side: north }
  - { kind: amphorae, at: [1, 18], side: west }
  - { kind: valve, at: [1, 19], side: west }
  - { kind: scallop, at: [1, 22], side: west }
  - { kind: main, at: [1, 23], side: west }
  - { kind: amphorae, at: [1, 26], side: west }
  - { kind: spout, at: [1, 27], side: west }
  - { kind: reeds, at: [1, 29], side: west }
  - { kind: scallop, at: [19, 16], side: east }
  - { kind: valve, at: [19, 19], side: east }
  - { kind: amphorae, at: [19, 21], side: east }
  - { kind: spout, at: [19, 25], side: east }
  - { kind: scallop, at: [19, 27], side: east }
  - { kind: amphorae, at: [3, 31], side: south }
  - { kind: main, at: [6, 31], side: south }
  - { kind: scallop, at: [11, 32], side: south }
solution: >
  w n w w w w w w w w n n n n n n n n n n n n n n n e e e e e e n w w w w s w w s s s s s s s s s s s s s s s e
  e n n e e w w s s w w n n n n n n n n n n n n n n n e e e e e e e e n n un n n n n n n n n n n n n . w w e e n
tests:
  - name: he tears through the houses
    moves: w n w w w
    expect: { status: playing, events: [smash] }
  - name: waiting for an audience is fatal
    moves: . . . . . . . . . . . . . . . .
    expect: { status: lost }
  - name: the bridge drops him down the shaft
    moves: >
      w n w w w w w w w w n n n n n n n n n n n n n n n e e e e e e n w w w w s w w s s s s s s s s s s s s s s s e
      e n n e e w w s s w w n n n n n n n n n n n n n n n e e e e e e e e n n un n n n n n n n n n n n n . w w
    expect: { creatures: { king: gone }, events: [trapdoor, unseal] }
