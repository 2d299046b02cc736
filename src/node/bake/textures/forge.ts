import { ramp } from '../models/geometry/scalar';
import { courses, drums, evenBeds, polygons, tiles } from './bonds';
import { crumblingBrick } from './breakable';
import { blend, type Colour, dim, type Field, type Fields, noise, repeat, tiling } from './field';
import { plates } from './iron';
import { type Masonry, masonry } from './masonry';
import { bands, carved, chevrons, crossed, glazed, split } from './ornament';
import { timber } from './timber';

const SOOT: Colour = [44, 44, 50];
/** The stone has no red of its own, so the shader takes whatever is red for fire. */
const MOLTEN: Colour = [255, 112, 20];
const BASALT: Masonry = {
  bond: polygons(4, 4, 0.7),
  tints: [
    [104, 104, 114],
    [86, 88, 100],
    [116, 114, 120],
    [94, 98, 106],
  ],
  mortar: MOLTEN,
  ...{ joint: 0.003, bevel: 0.026, wear: 0.75, moss: 0.3, cracks: 0.25, gloss: 0.75, growth: SOOT },
};
const COLD: Masonry = { ...BASALT, mortar: [26, 24, 28], bevel: 0.016 };
const SMOKED = BASALT.tints.map((tint) => dim(tint, 0.74));
const PAVING: Masonry = { ...COLD, bond: polygons(3, 4, 0.12, 0.019), wear: 0.6, gloss: 1 };

/** Fire shows in only some joints, and each variant has its own, or a wall would read as one glowing pattern. */
function smouldering(stonework: Masonry): Field {
  const [hot, cold] = [masonry(stonework), masonry({ ...stonework, mortar: COLD.mortar })];
  return (u, v, variant) => {
    const vein = Math.sin(2 * Math.PI * (v + variant * 0.37) + 3 * noise(u * 1.6, variant * 7)) + 0.8 - 0.4 * variant;
    const heat = ramp(-0.2, 0.5, vein) * ramp(-0.03, 0.12, Math.min(u, 1 - u));
    const texel = cold(u, v, variant);
    return { ...texel, colour: blend(texel.colour, hot(u, v, variant).colour, 0.2 + 0.8 * heat) };
  };
}

const dressed = masonry({ ...COLD, bond: drums(3), wear: 0.7 });
const flags = masonry(PAVING);
const iron = plates(tiles(4, 2), 0.07);
const frieze = carved(masonry({ ...COLD, bond: courses([0, 0.5, 1], 2, 0) }), bands(chevrons, chevrons));
const kerb = plates(tiles(2, 3), 0.09);

/** Iron louvres, with fire behind them. */
const vents: Field = (u, v, variant) => {
  const metal = kerb(u, v, variant);
  const slot = Math.min(0.016 - Math.abs(repeat(u, 14)), 0.06 - Math.abs(v - 0.15), 0.178 - Math.abs(repeat(u, 2)));
  const open = ramp(0, 0.005, slot);
  const fire = blend([170, 40, 8], [255, 150, 24], ramp(0.22, 0.08, v + tiling(u, v, 9, 2) * 0.04));
  return {
    colour: blend(metal.colour, fire, open),
    height: metal.height - open * 0.012,
    gloss: metal.gloss * (1 - open),
  };
};

/** Black basalt with fire in its joints, bound in riveted iron. */
export const FORGE: Fields = {
  ashlar: smouldering(BASALT),
  flags,
  lining: smouldering({ ...BASALT, bond: courses([0, 0.4, 0.63, 1], 2, 0.6), bevel: 0.04, wear: 0.8 }),
  path: plates(tiles(2, 2, 0.016), 0.085),
  band: split(0.5, vents, frieze),
  dressed,
  brick: crumblingBrick(SOOT),
  vault: masonry({ ...COLD, bond: courses(evenBeds(3), 2, 0.4), tints: SMOKED, moss: 0.6, wear: 0.9, bevel: 0.03 }),
  ceiling: plates(tiles(2, 3), 0.08),
  rib: plates(tiles(5, 2), 0.07),
  column: iron,
  timber,
  cross: crossed(flags),
  shaft: masonry({ ...COLD, bond: tiles(7, 1), bevel: 0.05 }),
  window: glazed(
    iron,
    (x, y) =>
      Math.min(
        0.4 - Math.max(Math.abs(x), Math.abs(y)),
        0.58 - Math.abs(x) - Math.abs(y),
        0.038 - Math.abs(repeat(x + 1, 8)),
      ),
    (x, y) => blend([200, 220, 255], [96, 130, 200], Math.hypot(x, y) * 2.2),
  ),
};
