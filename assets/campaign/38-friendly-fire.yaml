name: Friendly Fire
intro: You have no sword, and the kraken lies where the warden cannot aim. Most of it does.
theme: cistern
hearts: 1
weapons: []
facing: north
map: |
  ###################
  ####....#>#.......#
  ####~~~~~.~~~~~~~.#
  ####~~~~~.~~~#~~#.#
  ####~~~~~.~~~~~~~.#
  #~~~~~~~~.~~~~~~~.#
  #~..~~~~~.~~~#~~#.#
  #~..~~~~~.~~~~~~~.#
  #~~~~~~~~.~~~~~~~.#
  #~~~~~~.....~#~~#.#
  ####~~~.....~~~~~.#
  #######..@..#######
  ###################
things:
  - { kind: warden, id: warden, at: [2, 6] }
  - { kind: kraken, id: kraken, at: [6, 2] }
  - { kind: plaque, at: [7, 11], side: west, text: "The warden aims at you and the kraken reaches for you. They have so much in common. Do introduce them. Y." }
solution: n w w e e n n n s s w w . . . e e . n . n s n n n n n n n
tests:
  - name: a shot through a tentacle wounds the body
    moves: n w w e e n n n s
    expect: { wounds: { kraken: 3 }, events: [fire] }
  - name: running the causeway is fatal
    moves: n n n n n n n n n n
    expect: { status: lost }
