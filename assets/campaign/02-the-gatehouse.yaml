name: The Gatehouse
intro: One gate yields to a hand, one to a lever, and the last only to a weight that stays put.
theme: crypt
hearts: 1
weapons: []
facing: north
map: |
  #######
  ###>###
  #.....#
  #.....#
  #.....#
  #OOOOO#
  #.....#
  #.....#
  #.....#
  ###.###
  ##...##
  ##...##
  ###.#######
  ##...##...#
  ##......$.#
  ##.@.##...#
  ###########
legend:
  $: { kind: gold }
things:
  - { kind: door, at: [3, 12], side: south }
  - { kind: door, id: inner, at: [3, 9], side: south }
  - { kind: lever, at: [4, 10], side: north, opens: [inner] }
  - { kind: door, id: stair, at: [3, 2], side: north }
  - { kind: plate, at: [3, 3], opens: [stair] }
  - { kind: crate, at: [3, 6] }
  - { kind: crate, at: [2, 7] }
  - { kind: plaque, at: [2, 10], side: west, text: "I was proud of these gates. It had not occurred to me that I might want somebody to get in. Y." }
  - { kind: plaque, at: [1, 6], side: west, text: "A crate will mend a floor or keep a plate down, but not both. If you push one badly, take the step back: down here, you can. Y." }
  - { kind: plaque, at: [9, 14], side: east, text: "The porter's wages, three hundred years unclaimed. He was halfway home when I threw the switch. Y." }
torches:
  - { at: [8, 13], side: north }
  - { at: [8, 15], side: south }
  - { at: [1, 3], side: west }
  - { at: [5, 3], side: east }
  - { at: [1, 7], side: west }
  - { at: [5, 7], side: east }
  - { at: [4, 11], side: east }
  - { at: [2, 10], side: north }
  - { at: [2, 13], side: north }
  - { at: [4, 13], side: north }
solution: n n un n n n e un w n n n n w w s e s e n n n n e n n w n
tests:
  - name: one crate fills the pit and the other holds the last gate open
    moves: n n un n n n e un w n n n n w w s e s e n n n n
    expect: { player: [3, 4], events: [push, plate, door] }
  - name: the last gate falls when the player steps off the plate
    moves: n n un n n n e un w n n n n n n n n n
    expect: { status: playing, player: [3, 2], events: [refused] }
