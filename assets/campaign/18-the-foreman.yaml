name: The Foreman
intro: With a brain to guide it, even a golem can find its way. Without one, it stays where it is put.
theme: forge
hearts: 1
facing: north
map: |
  ###############
  #######>#######
  ######...######
  ##OOO.....OOO##
  #.O#...O...#O.#
  #.OO.G.O...OO.#
  #.OO..OOO..OO.#
  #.O#OBOPO.O#O.#
  ##OOO.....OOO##
  #####OO@OO#####
  ###############
legend:
  G: { kind: golem, id: hand }
  B: { kind: brain, id: foreman }
  P: { kind: plate, opens: [stair] }
things:
  - { kind: door, id: stair, at: [7, 2], side: north }
  - { kind: plaque, at: [7, 9], side: south, text: "You will want to kill the foreman at once. Everybody did. Let it finish one job first. Y." }
  - { kind: plaque, at: [8, 2], side: east, text: "I grew them in jars, to do the thinking I had no time for. They can think even when nothing moves. Three hundred years. I did not know. Y." }
solution: n e e n n . s s w w w w an n n n e n n e n n
tests:
  - name: the foreman dies once it has brought the golem to the mouth of the bay
    moves: n e e n n . s s w w w w an
    expect: { creatures: { hand: { at: [7, 8] }, foreman: gone }, events: [death] }
  - name: with nobody to lead it out, the golem stays there
    moves: n e e n n . s s w w w w an n n n e n n e n
    expect: { player: [7, 2], creatures: { hand: { at: [7, 7] } } }
