name: Losing the Thread
intro: The lever is down a blind alley, and he is never far behind. You need him to start again.
theme: cistern
hearts: 1
weapons: []
facing: north
map: |
  ###################
  #...#####>#####...#
  #~~~~~~~~.~~~~~~~~#
  #~~~#.........#~~~#
  #~~~~.~~~.~.~~~~~~#
  #~~~~.~~S.~~~.~~~~#
  #~~~#....D....#~~~#
  #~~~~.~~~..~~.~~~~#
  #~~~~.~~~.~...~~~~#
  ####..~~~.....~####
  ########.@.########
  ###################
legend:
  S: { kind: slayer, id: slayer }
  D: { kind: door, id: wicket, side: north, open: true }
things:
  - { kind: door, id: stair, at: [9, 2], side: north }
  - { kind: lever, at: [4, 9], side: west, opens: [stair] }
  - { kind: plaque, at: [8, 10], side: west, text: "Shut a gate across his wisp and he must stand and spin a new one, all the way from his feet. I got away twice like that. Y." }
torches:
  - { at: [2, 1], side: north }
  - { at: [16, 1], side: north }
  - { at: [7, 2], side: north }
  - { at: [11, 2], side: north }
  - { at: [5, 3], side: west }
  - { at: [13, 3], side: east }
  - { at: [1, 5], side: west }
  - { at: [4, 5], side: south }
  - { at: [14, 5], side: south }
  - { at: [17, 5], side: east }
  - { at: [5, 6], side: west }
  - { at: [13, 6], side: east }
  - { at: [4, 7], side: north }
  - { at: [14, 7], side: north }
  - { at: [6, 9], side: south }
  - { at: [12, 9], side: south }
  - { at: [8, 10], side: south }
  - { at: [10, 10], side: south }
solution: n e e e n e n n w w w w n us w s w w w s s s w uw e n n n n n n e e e e n n
tests:
  - name: he catches whoever stands at the shut stair
    moves: n n n . e n
    expect: { status: lost }
