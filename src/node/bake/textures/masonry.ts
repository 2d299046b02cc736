import { scatter } from '../../../core/content/scatter';
import { clamp, ramp } from '../models/geometry/scalar';
import type { Block, Bond } from './bonds';
import { blend, type Colour, dim, type Field, fractal, noise } from './field';

export interface Masonry {
  bond: Bond;
  /** Each block takes a colour between two of these. */
  tints: readonly Colour[];
  mortar: Colour;
  /** Half the width of a joint, and the width of a block's rounded edge. */
  joint: number;
  bevel: number;
  /** From 0 to 1. */
  wear: number;
  moss: number;
  cracks: number;
  gloss: number;
  /** The colour of what grows on it, or settles on it. */
  growth?: Colour;
  /** How strongly layers of sediment show. */
  strata?: number;
  /** The share of blocks that have fallen out. */
  missing?: number;
}

const MOSS: Colour = [74, 88, 42];
const RELIEF = 0.016;

/** How far inside the block's rounded outline a point lies. */
function inset({ x, y, halfWidth, halfHeight }: Block, rounding: number): number {
  const [dx, dy] = [Math.abs(x) - halfWidth + rounding, Math.abs(y) - halfHeight + rounding];
  return rounding - Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) - Math.min(Math.max(dx, dy), 0);
}

/** Weathered blocks. All noise is sampled in the block's own frame, so no two match and no seam shows. */
export function masonry(stonework: Masonry): Field {
  const { bond, tints, mortar, joint, bevel, wear, moss, cracks, gloss, strata = 0, missing = 0 } = stonework;
  return (u, v, variant) => {
    const block = bond(u, v, variant);
    const trait = (purpose: number): number => scatter(block.seed, purpose, 7);
    const [x, y] = [block.x + trait(0) * 90, block.y + trait(1) * 90];

    const chips = ramp(0.2, 0.85, fractal(x, y, 7, 2)) * 0.02 + fractal(x, y, 26, 3) * 0.0035;
    const outline = block.inset ?? inset(block, 0.004 + 0.026 * trait(2) * wear);
    const isMissing = trait(10) < missing;
    const depth = isMissing ? -1 : outline - joint - chips * wear;
    const stone = ramp(-0.002, 0.002, depth);
    const rise = Math.sqrt(1 - (1 - clamp(depth / bevel)) ** 2);

    const flakes = fractal(x + 5, y * 1.5, 4.5, 4);
    const terraces = ramp(0.12, 0.17, flakes) + ramp(-0.33, -0.28, flakes);
    const grain = fractal(x, y, 55, 3);
    const pits = ramp(0.62, 0.9, noise(x * 60, y * 60)) * ramp(0, 0.6, noise(x * 6, y * 6 + 9));
    const crackLine = Math.abs(noise(x * 1.3 + 31, y * 1.3) + fractal(x, y, 12, 3) * 0.06);
    const crack = trait(3) < cracks ? ramp(0.02, 0.003, crackLine) * ramp(-0.5, 0.1, noise(x * 3, y * 3 + 4)) : 0;
    const tilt = ((trait(4) - 0.5) * block.x + (trait(5) - 0.5) * block.y) * 0.1;
    const layers = strata && strata * fractal(x * 0.12, y + x * (trait(4) - 0.5) * 0.5, 30, 2);
    const face =
      wear * (layers * 0.002 + tilt + terraces * 0.0016 + fractal(x, y, 9, 3) * 0.0036) -
      pits * 0.0016 * wear -
      crack * 0.005;

    const pick = (purpose: number): Colour => tints[Math.floor(trait(purpose) * tints.length)];
    const mottle = 1 + layers * 0.12 + fractal(x, y + 3, 6, 5) * 0.13 + grain * 0.07 + (terraces - 1) * 0.035;
    const wornEdge = 1 + 0.1 * ramp(bevel * 1.6, bevel * 0.7, depth);
    const shade =
      (0.86 + 0.26 * trait(8)) * mottle * wornEdge * (0.62 + 0.38 * rise) * (1 - pits * 0.3 * wear - crack * 0.6);
    const clean = dim(blend(pick(6), pick(7), ramp(-0.7, 0.7, fractal(x, y, 2.5, 2))), shade);

    const damp = fractal(x + 11, y, 3.2, 5) + 0.5 * ramp(0.05, 0, depth) + (trait(9) - 0.5) * 0.7 + grain * 0.14;
    const growth = ramp(1.05 - moss, 1.55 - moss, damp) * 0.85;
    const bare = blend(
      dim(mortar, (1 + grain * 0.3) * (isMissing ? 1 - 0.7 * ramp(-0.004, 0.012, outline) : 1)),
      clean,
      stone,
    );
    return {
      colour: blend(bare, dim(stonework.growth ?? MOSS, (0.6 + 0.45 * rise) * (1 + grain * 0.24)), growth),
      height: rise * (RELIEF + face) + grain * (0.0003 * wear + growth * 0.0003),
      gloss: stone * (1 - growth) * gloss * (0.65 + 0.5 * fractal(x + 23, y, 4, 3)) * (1 - crack),
    };
  };
}
