name: Warden
mapped: true
map: |
  ...%....
  ...%....
  @..%....
  ...%....
  ...%....
things:
  - { kind: warden, at: [6, 1], facing: west }
tests:
  - name: In line with you, it charges
    moves: "."
    expect: { events: [charge] }
  - name: "Step aside: it fires through the wall"
    moves: ". s"
    expect: { events: [fire, smash], hearts: 3 }
