name: The Frozen Villa
intro: The ice came in by the garden door. No sword will cut it, but something heavy might.
packs: [villa, glacier]
facing: east
hearts: 1
map: |
  FFFFFFFIIIIIIIIII
  FFmmmmmiiiMIiiiII
  FFmmmmmisiiTiiGiI
  F@tmmmmiiiiTiiiiI
  FFmmmmmiiisIiiiII
  FFmFFFmiiiiIIiIII
  FFmmmmmiIIIII>III
  FFFFBFFIIIIIIIIII
  ####FF###########
legend:
  F: { terrain: villa/fresco }
  m: { terrain: villa/mosaic }
  t: { terrain: villa/threshold }
  I: { terrain: glacier/ice-wall }
  i: { terrain: glacier/ice }
  s: { terrain: glacier/snow }
  T: { terrain: glacier/thin-ice }
  B: [{ terrain: villa/mosaic }, { kind: villa/bronze, facing: north }]
  G: [{ terrain: glacier/ice }, { kind: glacier/rime-giant, id: giant, facing: west }]
  M: [{ terrain: glacier/ice }, { kind: glacier/frost-mite, facing: west, asleep: true }]
solution: e e e e n e n w . w w w s s s s s e ae w ae e e e e e n e e e n n e e s e s s
