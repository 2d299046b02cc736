name: The Line of Fire
intro: The warden draws one breath before it fires, and does not care what is behind you.
hearts: 1
weapons: []
facing: north
map: |
  ############
  ######>#####
  ######%#####
  ##........##
  ##.~~~~~~~~#
  ##.~~~..~~~#
  #.%~~~..~~~#
  #..~~~~~~~~#
  #.........##
  ####.....###
  #####@######
  ############
things:
  - { kind: warden, id: warden, at: [6, 5] }
solution: n n w w w n w n s e n n n n e e e e e . w n n
tests:
  - name: a step aside leaves the bricks to take the shot
    moves: n n w w w n w n s
    expect: { hearts: 1, events: [fire, smash] }
  - name: the last passage is too long to run while it is aiming there
    moves: n n w w w n w n s e n n n n e e e e e w n
    expect: { status: lost, events: [fire, harm] }
  - name: walking round to the exit ends at the bricks
    moves: n n w w w n n
    expect: { player: [2, 7], events: [refused] }
