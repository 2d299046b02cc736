import { ramp } from '../models/geometry/scalar';
import { basketWeave, courses, drums, evenBeds, tiles } from './bonds';
import { crumblingBrick } from './breakable';
import { blend, type Colour, dim, type Field, type Fields, repeat, tiling } from './field';
import { type Masonry, masonry } from './masonry';
import { bands, crossed, glazed, inlaid, split, waves } from './ornament';
import { timber } from './timber';

const ALGAE: Colour = [62, 96, 72];
const LIMESTONE: Masonry = {
  bond: courses([0, 0.2, 0.41, 0.62, 0.81, 1], 3, 0.6),
  tints: [
    [168, 160, 140],
    [134, 140, 134],
    [160, 142, 120],
    [122, 132, 126],
  ],
  mortar: [58, 64, 56],
  ...{ joint: 0.002, bevel: 0.013, wear: 0.8, moss: 0.48, cracks: 0.2, gloss: 0.6, growth: ALGAE, strata: 0.4 },
};
const ROMAN_BRICK: Masonry = {
  ...LIMESTONE,
  bond: courses(evenBeds(12), 3, 0.3),
  tints: [
    [204, 126, 92],
    [178, 108, 86],
    [210, 150, 110],
    [160, 104, 90],
  ],
  mortar: [120, 116, 102],
  ...{ joint: 0.007, bevel: 0.008, wear: 0.45, strata: 0, moss: 0.22 },
};
const GLAZE: Masonry = {
  bond: tiles(10, 10),
  tints: [
    [44, 128, 132],
    [36, 100, 124],
    [70, 148, 138],
    [40, 112, 108],
  ],
  mortar: [120, 124, 108],
  ...{ joint: 0.002, bevel: 0.008, wear: 0.2, moss: 0.15, cracks: 0.25, gloss: 1.3, growth: ALGAE },
};
const PAVING: Masonry = {
  ...LIMESTONE,
  bond: tiles(3, 3, 0.014),
  tints: [
    [196, 188, 164],
    [178, 176, 158],
    [190, 172, 146],
  ],
  mortar: [26, 36, 32],
  gloss: 1.2,
  moss: 0.5,
  strata: 0,
};

const limestone = masonry(LIMESTONE);
const dressed = masonry({ ...LIMESTONE, bond: drums(3), wear: 0.45 });
const glaze = masonry(GLAZE);
const pale = masonry(PAVING);
const slate = masonry({
  ...PAVING,
  tints: [
    [128, 142, 146],
    [140, 146, 142],
  ],
});
const flags: Field = (u, v, variant) => {
  const third = (value: number): number => Number(Math.abs(value - 0.5) < 0.1627);
  return (third(u) === third(v) ? pale : slate)(u, v, variant);
};
const archBrick = masonry({ ...ROMAN_BRICK, bond: drums(16) });
const archStone = masonry({ ...LIMESTONE, bond: drums(4), moss: 0.25 });

const marble: Field = (u, v) => {
  const vein = Math.abs(Math.sin((u * 2 + v * 3) * Math.PI + tiling(u, v, 3, 4) * 2.4));
  const colour = blend([92, 118, 110], [196, 198, 184], ramp(-0.25, 0.6, vein));
  return { colour: dim(colour, 1 + tiling(u, v, 14, 2) * 0.07), height: tiling(u, v, 9, 2) * 0.0008, gloss: 0.9 };
};

/** Pale stone and glazed tile under vaults of thin brick. */
export const CISTERN: Fields = {
  ashlar: limestone,
  flags,
  lining: split(0.4, glaze, limestone),
  path: masonry({ ...ROMAN_BRICK, bond: basketWeave(3, 0.012), mortar: PAVING.mortar, joint: 0.003, gloss: 1.1 }),
  band: inlaid(
    masonry({ ...GLAZE, bond: tiles(10, 14) }),
    (u, v) => (v < 0.5 ? 0.012 - Math.abs(v - 0.25) : bands(waves, waves)(u, v)),
    [206, 204, 176],
    0.016,
  ),
  dressed,
  brick: crumblingBrick(ALGAE),
  vault: masonry(ROMAN_BRICK),
  ceiling: masonry({ ...ROMAN_BRICK, bond: courses(evenBeds(14), 4, 0.3), joint: 0.005, moss: 0.55 }),
  rib: (u, v, variant) => (v % 0.5 < 0.25 ? archBrick : archStone)(u, v, variant),
  column: marble,
  timber,
  cross: crossed(flags),
  shaft: masonry({ ...LIMESTONE, bond: courses(evenBeds(6), 3, 0.5), moss: 0.9 }),
  window: glazed(
    dressed,
    (x, y) =>
      Math.min(0.42 - Math.hypot(x, y), 0.05 - Math.max(Math.abs(repeat(x + 1, 8)), Math.abs(repeat(y + 1, 8)))),
    (x, y) => blend([210, 250, 255], [110, 190, 215], Math.hypot(x, y) * 2.2),
  ),
};
