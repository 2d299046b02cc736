name: Colossus
mapped: true
map: |
  ##.%....
  ##.%....
  @..%....
  ##.#....
  ########
things:
  - { kind: colossus, at: [5, 0], facing: west }
tests:
  - name: It breaks through brick
    moves: ". ."
    expect: { events: [smash] }
  - name: It cannot follow into a narrow way
    moves: ". . . . ."
    expect: { events: [wait], hearts: 3 }
