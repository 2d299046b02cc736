name: At Arm's Length
intro: No sword can reach the kraken. But then, it does insist on reaching for you.
theme: cistern
hearts: 1
facing: north
map: |
  ###########
  #####>#####
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~.~~#~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~@~~#~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~.~~#~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  ###.....###
  ###########
things:
  - { kind: kraken, id: kraken, at: [2, 2], leash: 9 }
  - { kind: plaque, at: [5, 13], side: south, text: "It came in through the grating, no bigger than a thumb. It feels every cut in every arm, so give ground and keep cutting. Y." }
solution: n . an s an s an s an s an n n n n n n n n n
tests:
  - name: the causeway is within its reach
    moves: n n n
    expect: { status: lost, events: [strike] }
  - name: a blow to a tentacle wounds the body
    moves: n . an
    expect: { wounds: { kraken: 1 } }
