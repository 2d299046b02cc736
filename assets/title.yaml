# The view behind the title screen.
name: Lockstep
facing: north
legend:
  C: { kind: chaser }
  H: { kind: hulk }
weapons: [none]
map: |
  #########
  ####>####
  ####.####
  ##.....##
  ##.....##
  ##...H.##
  ##.....##
  ##.C...##
  ##.....##
  ##..@..##
  ##.....##
  #########
things:
  - { kind: door, id: gate, at: [4, 2], side: south }
  - { kind: lever, at: [2, 10], side: west, opens: [gate] }
