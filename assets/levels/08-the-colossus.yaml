name: The Colossus
intro: No brick ever laid has stopped it, though a stubborn enough servant might.
hearts: 1
facing: north
map: |
  #############
  ######>######
  ##.........##
  #...........#
  #..#.....#..#
  #..#%...%#..#
  #.##%%.%%##.#
  #.#.%%.%%.#.#
  #....%.%....#
  #...........#
  #..#.....#..#
  ######@######
  #############
things:
  - { kind: colossus, id: colossus, at: [5, 2] }
  - { kind: chaser, id: guard, at: [6, 5] }
solution: n n e e e e e n . s n n n n n n w w w w w n n
tests:
  - name: the guard stops the colossus
    moves: n n e e e
    expect: { status: playing, events: [bonk] }
