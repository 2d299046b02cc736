name: The Mountain Comes
intro: There is no road through this town, but one is on its way. The cellar behind you leads to a house up the street.
hearts: 1
weapons: []
facing: north
map: |
  ################
  ####>###########
  ##............##
  ##............##
  ##............##
  ##............##
  ##............##
  ##............##
  ##............##
  ##............##
  ##%%%%.....%%%##
  ##...%OOO%%%..##
  ##...%....%...##
  ##%%%=...=%%%%##
  ##............##
  ##%%=%...%=%%%##
  ##...%...%....##
  ##%%%%.@.%%%%%##
  ##............##
  ##.%..=...=.%.##
  ##............##
  ##.%..=...=.%.##
  ##............##
  ##............##
  #######.########
  ######...#######
  ######...#######
  ################
things:
  - { kind: colossus, id: mountain, at: [4, 2], size: 8 }
  - { kind: teleporter, id: cellar, at: [7, 26], to: house }
  - { kind: teleporter, id: house, at: [4, 12], to: cellar }
solution: . . . . s s s s s s s s . . s n n n n n n n n n n n
tests:
  - name: it tears through the houses
    moves: . . . .
    expect: { creatures: { mountain: { at: [4, 6] } }, events: [smash] }
  - name: standing in the street is fatal
    moves: . . . . . . . .
    expect: { status: lost, events: [strike] }
