import { courses, evenBeds } from './bonds';
import { type Colour, dim, type Field, ramp, tiling } from './field';
import { masonry } from './masonry';

/** Red brick with gaps, split by cracks that run from a blow. No wall that stands is built of it, in any theme. */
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
    ...{ joint: 0.004, bevel: 0.008, wear: 0.8, moss: 0.28, cracks: 0.45, gloss: 0.15, missing: 0.07, growth },
  });
  return (u, v, variant) => {
    const { colour, height, gloss } = bricks(u, v, variant);
    const [x, y] = [u - 0.47, v - 0.56];
    const radius = Math.hypot(x, y);
    const ray = Math.abs(Math.sin(Math.atan2(y, x) * 3.5 + tiling(u, v, 6, 3) * 0.55)) * radius * 0.29;
    const width = 0.013 * (1 - radius / 0.47);
    const crack = width > 0 ? ramp(width + 0.003, width * 0.5, ray) : 0;
    const dent = 0.03 * ramp(0.3, 0, radius);
    return { colour: dim(colour, 1 - 0.88 * crack), height: height - crack * 0.012 - dent, gloss };
  };
}
