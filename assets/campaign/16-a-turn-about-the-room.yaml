name: A Turn About the Room
intro: The gazer will not take a step until it has had a good look at you.
theme: forge
hearts: 1
weapons: []
facing: north
roof: 3
map: |
  ###################
  #....####>####....#
  #.#OOO##...##OOO#.#
  #.OOOOO.....OOOOO.#
  #.OOO#.......#OOO.#
  #.OOOO.......OOOO.#
  #.OOO#.......#OOO.#
  #.#OOOO.....OOOO#.#
  #.....##.@.##.....#
  ###################
things:
  - { kind: gazer, id: gazer, at: [9, 2] }
  - { kind: door, id: stair, at: [9, 2], side: north }
  - { kind: plate, at: [9, 5], opens: [stair] }
  - { kind: plaque, at: [10, 8], side: east, text: "My inspector. Its stare holds you for a turn, but it has a stiff neck, and will not walk while it is turning. Dance with it. Y." }
  - { kind: plaque, at: [8, 2], side: west, text: "It found a flaw in the Stillness the week before we started it: no way to stop. I had it sent back for adjustment. Y." }
solution: n . w n w e e . n n n n n
tests:
  - name: its beam holds the player for a turn
    moves: n n
    expect: { turn: 1, events: [refused] }
  - name: circled closely, it turns on the plate and never steps
    moves: n . e n e w w . n n n
    expect: { player: [9, 3], creatures: { gazer: { at: [9, 5] } } }
  - name: walking straight at it is fatal
    moves: n . n . n
    expect: { status: lost, events: [strike] }
