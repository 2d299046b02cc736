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
  ####%......%####
  ##...%OOOO%...##
  ##...%....%...##
  ####%=....=%####
  ##............##
  ####.%....%.####
  ##............##
  ####.=.@..=.####
  ##............##
  ####.%....%.####
  ##............##
  ####.=....=.####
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
torches:
  - { at: [2, 4], side: west }
  - { at: [13, 4], side: east }
  - { at: [2, 8], side: west }
  - { at: [13, 8], side: east }
  - { at: [3, 2], side: north }
  - { at: [5, 2], side: north }
  - { at: [2, 12], side: west }
  - { at: [4, 15], side: west }
  - { at: [11, 15], side: east }
  - { at: [4, 17], side: west }
  - { at: [11, 17], side: east }
  - { at: [4, 21], side: west }
  - { at: [11, 21], side: east }
  - { at: [6, 23], side: south }
  - { at: [8, 23], side: south }
  - { at: [6, 26], side: west }
  - { at: [8, 26], side: east }
solution: . . . . s s s s s s s s . . s n n n n n n n n n n n
tests:
  - name: it tears through the houses
    moves: . . . .
    expect: { creatures: { mountain: { at: [4, 6] } }, events: [smash] }
  - name: standing in the street is fatal
    moves: . . . . . . . .
    expect: { status: lost, events: [strike] }
  - name: so is running up the street
    moves: n n n n
    expect: { status: lost, events: [strike] }
