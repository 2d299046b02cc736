name: Hulk
mapped: true
map: |
  #######
  ...=...
  @..=...
  ...#...
  #######
things:
  - { kind: hulk, at: [5, 1], facing: west }
tests:
  - name: Timber does not stop it
    moves: ". ."
    expect: { events: [smash] }
  - name: It strikes from its nearest cell
    moves: ". . . . ."
    expect: { events: [strike] }
