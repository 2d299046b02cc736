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
# Only the near end is lit, so that the far end falls away into blue.
torches:
  - { at: [2, 6], side: west }
  - { at: [2, 9], side: west }
  - { at: [6, 8], side: east }
things:
  - { kind: door, id: gate, at: [4, 2], side: south }
  - { kind: lever, at: [2, 10], side: west, opens: [gate] }
