import { ramp } from '../models/geometry/scalar';
import { courses, evenBeds } from './bonds';
import { type Colour, dim, type Field, repeat, tiling } from './field';
import { masonry } from './masonry';

/** Red brick with gaps, split from top to bottom. No wall that stands is built of it, in any theme. */
export function crumblingBrick(growth: Colour): Field {
  const bricks = masonry({
    bond: courses(evenBeds(12), 5, 0.15),
    tints: [
      [172, 102, 76],
      [140, 84, 68],
      [182, 128, 94],
      [120, 82, 72],
    ],
    mortar: [104, 94, 80],
    ...{ joint: 0.004, bevel: 0.008, wear: 0.8, moss: 0.28, cracks: 0.45, gloss: 0.15, missing: 0.05, growth },
  });
  return (u, v, variant) => {
    const { colour, height, gloss } = bricks(u, v, variant);
    const stray = tiling(u, v, 7, 3) * 0.022;
    const fissure = 0.5 + 0.13 * Math.sin(2 * Math.PI * v) + 0.05 * Math.sin(6 * Math.PI * v + 1);
    const away = u - fissure + stray;
    // Branches slant from it on alternate sides, and thin out before the cell's edge.
    const branch = Math.abs(repeat(v + 2 + (away > 0 ? 0.25 : 0) - Math.abs(away) * 0.8 + stray, 2));
    const gap = Math.min(Math.abs(away) - 0.011, branch - 0.009 + Math.abs(away) * 0.034);
    const crack = ramp(0.004, -0.002, gap);
    const dent = 0.012 * ramp(0.2, 0, Math.abs(away));
    return { colour: dim(colour, 1 - 0.88 * crack), height: height - crack * 0.012 - dent, gloss };
  };
}
