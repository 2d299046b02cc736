name: Eye
mapped: true
map: |
  .......
  .......
  .......
  .......
  @......
things:
  - { kind: eye, at: [6, 2], facing: west }
tests:
  - name: It sleeps, staring west
    moves: "e n"
    expect: { events: [step] }
  - name: Cross its line, and it wakes
    moves: "e n n"
    expect: { events: [wake, move] }
  - name: Then it runs at you
    moves: "e n n . . . ."
    expect: { events: [strike] }
