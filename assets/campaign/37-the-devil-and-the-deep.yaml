name: The Devil and the Deep
intro: One has the walls and the other has the water. You have what is left.
theme: cistern
hearts: 1
weapons: []
facing: north
map: |
  ###################
  ######>#####......#
  ###....~~~~~~~~~~.#
  #.##...~~##~~~#~~.#
  #......~~~~~~~~~~.#
  #.~.......~##~#~~.#
  #.~.......###.....#
  #.~~~.....#########
  #~~~.......########
  #####.@.###########
  ###################
things:
  - { kind: seep, id: seep, at: [5, 1] }
  - { kind: skipper, id: skipper, at: [7, 2] }
  - { kind: plaque, at: [5, 9], side: west, text: "Each can be left in a corner. The art is to leave the second without fetching the first. Y." }
solution: n n n w n n w w w e s e e s e e e s e s e w w w w n n n n n n n
tests:
  - name: the straight way is watched from both sides
    moves: n n n n n n n
    expect: { status: lost }
