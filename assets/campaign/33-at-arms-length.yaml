name: At Arm's Length
intro: No sword can reach the kraken. But then, it does insist on reaching for you.
theme: cistern
hearts: 1
facing: north
map: |
  #################
  #...####>####...#
  #~~~~~~~.~~~~~~~#
  #~~~~~~~.~~~~~~~#
  #~#~~~~~.~~#~~#~#
  #~~~~~~~.~~~~~~~#
  #~~~~~~~.~~~~~~~#
  #~#~~~~~.~~#~~#~#
  #~~~~~~~.~~~~~~~#
  #~~~~~~~.~~~~~~~#
  #~#~~#~~.~~#~~#~#
  #~~~~~~~.~~~~~~~#
  ###~~~.....~~~###
  ######.....######
  ##...##.@.##...##
  ##.~...........##
  ##...##...##...##
  ###?#############
  ##.*.############
  #################
legend:
  '*': { kind: relic }
things:
  - { kind: kraken, id: kraken, at: [4, 3], leash: 9, asleep: true }
  - { kind: plaque, at: [6, 13], side: west, text: "It came in through the grating, no bigger than a thumb. It feels every cut in every arm, so give ground and keep cutting. Y." }
  - { kind: plaque, at: [14, 15], side: east, text: "The ferryman's room. He gave up the boat when it began coming back without him. His takings are behind the well. Y." }
solution: n n n n n n n s an s an s an s an s an n n n n n n n n n n n
tests:
  - name: the causeway is within its reach
    moves: n n n n n n n n n
    expect: { status: lost, events: [strike] }
  - name: a blow to a tentacle wounds the body
    moves: n n n n n n n s an
    expect: { wounds: { kraken: 1 } }
  - name: the relic is behind the ferryman's well
    moves: w s w w w s w us s s n n e n e e e e n n n n n n n n s an s an s an s an s an n n n n n n n n n n n
    expect: { status: won, pack: { relics: 1 } }
