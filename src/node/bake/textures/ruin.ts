import { ramp } from '../models/geometry/scalar';
import { courses, drums, evenBeds, polygons, slabs, tiles } from './bonds';
import { crumblingBrick } from './breakable';
import { blend, type Colour, dim, type Field, type Fields, fractal, repeat } from './field';
import { type Masonry, masonry } from './masonry';
import { bands, carved, crossed, frets, rosettes } from './ornament';
import { timber } from './timber';

const MOSS: Colour = [86, 116, 44];
const SANDSTONE: Masonry = {
  bond: courses([0, 0.3, 0.48, 0.8, 1], 3, 0.95),
  tints: [
    [198, 168, 122],
    [180, 146, 106],
    [204, 182, 142],
    [170, 148, 114],
  ],
  mortar: [58, 52, 32],
  ...{ joint: 0.003, bevel: 0.024, wear: 1.2, moss: 0.5, cracks: 0.5, gloss: 0.12, growth: MOSS, strata: 0.55 },
};
const PAVING: Masonry = {
  ...SANDSTONE,
  bond: slabs(0.014, 1),
  tints: [
    [180, 160, 124],
    [160, 144, 116],
    [172, 146, 110],
  ],
  mortar: [40, 54, 24],
  ...{ joint: 0.004, bevel: 0.016, wear: 1.2, moss: 0.68, cracks: 0.6, gloss: 0.25, strata: 0 },
};
const DRESSED: Masonry = { ...SANDSTONE, bond: drums(3), bevel: 0.016, wear: 0.9, moss: 0.45, strata: 0.6 };

const dressed = masonry(DRESSED);
const flags = masonry(PAVING);

const fluted: Field = (u, v, variant) => {
  const { colour, height, gloss } = dressed(u, v, variant);
  const hollow = 1 - (repeat(u, 16) * 32) ** 2;
  return { colour: dim(colour, 1.08 - 0.28 * hollow), height: height - hollow * 0.011, gloss };
};

/** Beside pale sandstone, and under moss, a breakable wall would be lost in the dark. */
const bleached =
  (field: Field): Field =>
  (u, v, variant) => {
    const texel = field(u, v, variant);
    return { ...texel, colour: dim(texel.colour, 1.35) };
  };

/** Sunk panels, each with a flower. */
const coffers = carved(masonry({ ...DRESSED, bond: tiles(1, 1), wear: 0.6 }), (u, v) => {
  const [x, y] = [repeat(u, 2), repeat(v, 2)];
  const frame = Math.max(Math.abs(x), Math.abs(y));
  return Math.max(frame - 0.2, 0.009 - Math.abs(frame - 0.165), rosettes(x * 0.8 + 0.125, y * 0.8));
});

/** The sky, behind leaves that close in from the edges. */
const canopy: Field = (u, v) => {
  const radius = Math.hypot(u - 0.5, v - 0.5);
  const leaves = radius * 2.4 - 0.85 + fractal(u, v, 3, 2) * 0.35 + fractal(u, v, 19, 2) * 0.4;
  const green = blend([176, 208, 84], [44, 78, 30], ramp(0, 0.55, leaves));
  return {
    colour: blend([226, 240, 255], green, ramp(-0.04, 0.04, leaves)),
    height: 0,
    gloss: 1 - 0.6 * ramp(0, 0.2, leaves),
  };
};

/** Great blocks of sandstone, carved, worn and overgrown. */
export const RUIN: Fields = {
  ashlar: masonry(SANDSTONE),
  flags,
  lining: masonry({ ...SANDSTONE, bond: polygons(4, 6, 0.7), wear: 0.8, moss: 0.6, cracks: 0.2 }),
  path: masonry({ ...PAVING, bond: polygons(3, 4, 0.9, 0.012), moss: 0.78, wear: 0.9 }),
  band: carved(masonry({ ...DRESSED, bond: courses([0, 0.5, 1], 2, 0), wear: 0.7 }), bands(frets, rosettes)),
  dressed,
  brick: bleached(crumblingBrick(MOSS)),
  vault: masonry({ ...SANDSTONE, bond: courses(evenBeds(4), 2, 0.7), bevel: 0.02, wear: 1, moss: 0.6 }),
  ceiling: coffers,
  rib: masonry({ ...DRESSED, bond: drums(1), moss: 0.55 }),
  column: fluted,
  timber: bleached(timber),
  cross: crossed(flags),
  shaft: masonry({ ...SANDSTONE, bond: polygons(4, 6, 0.8), moss: 0.8 }),
  window: canopy,
};
