name: At Arm's Length
intro: No sword can reach the kraken. But then, it does insist on reaching for you.
hearts: 1
facing: north
map: |
  ###########
  #####>#####
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~@~~~~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  #~~~~.~~~~#
  ###.....###
  ###########
things:
  - { kind: kraken, id: kraken, at: [2, 2], leash: 9 }
solution: n . an s an s an s an s an n n n n n n n n n
tests:
  - name: the causeway is within its reach
    moves: n n n
    expect: { status: lost, events: [strike] }
  - name: a blow to a tentacle wounds the body
    moves: n . an
    expect: { wounds: { kraken: 1 } }
