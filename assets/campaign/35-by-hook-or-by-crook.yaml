name: By Hook or by Crook
intro: The king's executioner follows his wisp to you, and his hook takes whatever is in front of him.
theme: cistern
hearts: 1
weapons: []
facing: north
roof: 3
map: |
  ###################
  #...#####>#####...#
  #.#OO####B####OO#.#
  #..OO~....S.~~OO..#
  #.#OO~......~~OO#.#
  #..OO~.......~OO..#
  #.#OO~..~.~..~OO#.#
  #..OO~..~.~..~OO..#
  #...####...####...#
  ########.@.########
  ###################
legend:
  S: { kind: slayer, id: slayer }
  B: { kind: brain, id: brain }
things:
  - { kind: plaque, at: [8, 8], side: west, text: "He never hurries and he never looks where he swings. Do not stand still. Do choose what he walks toward. Y." }
solution: n n n n w n n w w s s e e n e n e e s s w w n n n n
tests:
  - name: the hook clears the doorway
    moves: n n n n w n n w w s s e e n e n e e s
    expect: { creatures: { brain: gone }, events: [hook, death] }
  - name: standing still is fatal
    moves: . . . . . . . . . . . . . . . .
    expect: { status: lost }
