import type { THEMES } from '../../../core/content/themes';
import { courses, drums, slabs } from './bonds';
import { blend, type Colour, dim, type Field, ramp } from './field';
import { type Masonry, masonry } from './masonry';
import { timber } from './timber';

const STONE: Masonry = {
  bond: courses([0, 0.22, 0.4, 0.63, 0.82, 1], 3, 0.7),
  tints: [
    [150, 140, 126],
    [132, 128, 124],
    [146, 130, 118],
    [124, 122, 112],
    [140, 128, 128],
  ],
  mortar: [54, 48, 42],
  joint: 0.004,
  bevel: 0.018,
  wear: 1,
  moss: 0.42,
  cracks: 0.25,
  gloss: 0.4,
};
const BRONZE: Colour = [186, 142, 72];

const evenBeds = (count: number): number[] => Array.from({ length: count + 1 }, (_, i) => i / count);

const paving: Masonry = {
  ...STONE,
  bond: slabs(0.011),
  tints: [
    [150, 132, 114],
    [134, 124, 116],
    [144, 122, 110],
    [126, 120, 106],
  ],
  mortar: [38, 36, 28],
  joint: 0.002,
  bevel: 0.014,
  wear: 1,
  moss: 0.55,
  cracks: 0.35,
  gloss: 0.85,
};
const flags = masonry(paving);

/** Paving with a bronze cross let into it. */
const cross: Field = (u, v, variant) => {
  const ground = flags(u, v, variant);
  const [a, b] = [Math.abs(u - 0.5), Math.abs(v - 0.5)];
  const inside = Math.min(0.035 + 0.1 * Math.max(a, b) - Math.min(a, b), 0.42 - Math.max(a, b));
  const metal = ramp(0, 0.006, inside);
  const tarnish = 0.7 + ground.colour[0] / 500;
  return {
    colour: blend(dim(ground.colour, 1 - 0.6 * ramp(-0.014, 0, inside)), dim(BRONZE, tarnish), metal),
    height: ground.height + (0.02 + Math.min(inside, 0.02) * 0.3 - ground.height) * metal,
    gloss: Math.max(ground.gloss, metal),
  };
};

export const CRYPT: Record<(typeof THEMES.crypt.materials)[number]['name'], Field> = {
  ashlar: masonry(STONE),
  flags,
  vault: masonry({ ...STONE, bond: courses(evenBeds(5), 2, 0.5), wear: 0.8, moss: 0.5, gloss: 0.25 }),
  dressed: masonry({
    ...STONE,
    bond: drums(4),
    tints: [
      [170, 158, 140],
      [156, 148, 136],
    ],
    joint: 0.002,
    bevel: 0.012,
    wear: 0.6,
    moss: 0.35,
    cracks: 0.3,
  }),
  brick: masonry({
    ...STONE,
    bond: courses(evenBeds(12), 5, 0.15),
    tints: [
      [156, 100, 80],
      [130, 86, 72],
      [166, 122, 94],
      [108, 82, 74],
    ],
    mortar: [96, 88, 76],
    joint: 0.004,
    bevel: 0.008,
    wear: 0.8,
    moss: 0.28,
    cracks: 0.45,
    gloss: 0.15,
  }),
  timber,
  cross,
  shaft: masonry({ ...STONE, bond: courses(evenBeds(6), 4, 0.8), bevel: 0.035, moss: 0.8 }),
};
