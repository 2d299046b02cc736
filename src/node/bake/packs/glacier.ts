import { scatter } from '../../../core/content/scatter';
import { clamp, ramp } from '../models/geometry/scalar';
import { type Bond, polygons } from '../textures/bonds';
import { blend, type Colour, dim, type Field, fractal, noise, tiling } from '../textures/field';
import type { Picture } from './picture';

const DEEP: Colour = [34, 92, 168];
const CLEAR: Colour = [104, 190, 244];
const FROST: Colour = [214, 236, 255];

/** Ice that has split into facets. Each is darkest where it is thickest, and frost gathers in the cracks between. */
function ice(bond: Bond, tilt: number, frostWidth: number): Field {
  return (u, v, variant) => {
    const { seed, x, y, inset = 0 } = bond(u, v, variant);
    const trait = (purpose: number): number => scatter(seed, purpose, 11);
    const [east, north] = [x + trait(0) * 70, y + trait(1) * 70];
    const edge = inset + fractal(east, north, 14, 3) * 0.005;
    const veils = fractal(east * 1.6 + north * trait(5), north * 0.5, 5, 3);
    const depth = ramp(-0.02, 0.13, edge) * (0.5 + 0.5 * trait(2)) + veils * 0.3;
    const line = (frequency: number): number =>
      ramp(0.035, 0, Math.abs(noise(east * frequency + 40, north * frequency) + fractal(east, north, 18, 2) * 0.04));
    const hairlines = (line(2.2) * 0.55 + line(4.5) * 0.25) * ramp(-0.4, 0.4, noise(east * 3, north * 3 + 7));
    const bubbles = ramp(0.78, 0.9, noise(east * 46, north * 46)) * ramp(0.1, 0.6, noise(east * 4 + 9, north * 4));
    const rime = ramp(frostWidth * (1.2 + fractal(east, north, 22, 3)), 0, edge);
    const body = blend(CLEAR, DEEP, clamp(depth));
    const frosted = blend(body, FROST, Math.min(1, rime * 0.85 + hairlines + bubbles * 0.6));
    const slant = ((trait(3) - 0.5) * x + (trait(4) - 0.5) * y) * tilt;
    return {
      colour: dim(frosted, 0.6 + 0.4 * ramp(-0.003, 0.003, edge)),
      height: ramp(-0.004, 0.03, edge) * (tilt * 0.08 + 0.002 + slant) + fractal(east, north, 5, 2) * tilt * 0.014,
      gloss: 1,
    };
  };
}

const sheetIce = ice(polygons(3, 3, 0.9, 0.008), 0.025, 0.012);
const pane = ice(polygons(4, 4, 1), 0.06, 0.008);

/** Pale, and starred by a blow, so that it looks as if it would break. */
const thinIce: Field = (u, v, variant) => {
  const { colour, height } = pane(u, v, variant);
  const [x, y] = [u - 0.5, v - 0.5];
  const radius = Math.hypot(x, y);
  const angle = Math.atan2(y, x) + tiling(u, v, 5, 2) * 0.1;
  const rays = ramp(0.009, 0.002, (Math.abs(Math.sin(angle * 5.5)) * radius) / 5.5) * ramp(0.5, 0.3, radius);
  const rings = ramp(0.1, 0, Math.abs(Math.sin(radius * 30 + Math.cos(angle * 11) * 0.5))) * ramp(0.3, 0.15, radius);
  const crack = Math.max(rays, rings);
  return {
    colour: blend(blend(colour, [170, 228, 255], 0.65), [28, 62, 120], crack * 0.9),
    height: height - crack * 0.005,
    gloss: 1,
  };
};

/** Wind-rippled, and lying on ice that shows at the cell's edge, so that the grid reads. */
const snow: Field = (u, v, variant) => {
  const under = sheetIce(u, v, variant);
  const inside = Math.min(u, v, 1 - u, 1 - v) + fractal(u + variant * 9, v, 6, 3) * 0.035;
  const cover = ramp(0.02, 0.05, inside);
  const ripples = Math.sin((u * 0.6 + v + fractal(u + variant * 9, v, 2.5, 2) * 0.12) * 34);
  const grain = fractal(u, v, 60, 2);
  return {
    colour: blend(under.colour, blend([176, 206, 246], [226, 238, 255], 0.6 + ripples * 0.22 + grain * 0.16), cover),
    height: under.height * (1 - cover) + ramp(0.02, 0.16, inside) * (0.02 + ripples * 0.003) + grain * 0.0004 * cover,
    gloss: 0,
  };
};

const cliff = ice(polygons(3, 2, 0.9), 0.16, 0.016);

export const GLACIER: Record<string, Picture> = {
  cliff: { size: 512, tiles: [[cliff, 0]] },
  ground: {
    size: 256,
    tiles: [
      [sheetIce, 0],
      [sheetIce, 1],
      [snow, 0],
      [thinIce, 0],
    ],
  },
};
