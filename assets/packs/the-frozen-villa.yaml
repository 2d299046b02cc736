name: The Frozen Villa
intro: The ice came in by the garden door, and stayed.
packs: [villa, glacier]
facing: east
mapped: true
map: |
  FFFFFFFFIIIIIIIII
  FmmmmmmmiiiiiiiiI
  FmmmmmmmiisiiiiiI
  FmmmmmmmiiiiiiGiI
  @tmmmmmmiiiiiiiiI
  FmmmmmmmiiiiissiI
  FmmmmmmmiiiiiiMiI
  FFFFFBFFIIITTIIII
  #####FFFIIIiiIIII
  ########III>iIIII
  ########IIIIIIIII
legend:
  F: { terrain: villa/fresco }
  m: { terrain: villa/mosaic }
  t: { terrain: villa/threshold }
  I: { terrain: glacier/ice-wall }
  i: { terrain: glacier/ice }
  s: { terrain: glacier/snow }
  T: { terrain: glacier/thin-ice }
  B: [{ terrain: villa/mosaic }, { kind: villa/bronze, facing: north }]
  G: [{ terrain: glacier/ice }, { kind: glacier/rime-giant, id: giant, facing: west, asleep: true }]
  M: [{ terrain: glacier/ice }, { kind: glacier/frost-mite, facing: west, asleep: true }]
