name: The Bricked Chapel
theme: crypt
mapped: true
weapons: []
facing: north
map: |
  #############
  ######>######
  #####....####
  #####....####
  #####....####
  #####....####
  #####....####
  #####....####
  #####....####
  #####%%%%####
  ###.O.....###
  ###.O.....###
  ###.......###
  ###.O.....###
  ###.O.....###
  ######@######
  #############
things:
  - { kind: hulk, id: hulk, at: [6, 3], facing: south, force: 2 }
  - { kind: chaser, id: left, at: [3, 14], facing: north }
  - { kind: chaser, id: right, at: [3, 10], facing: south }
