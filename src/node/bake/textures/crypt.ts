import { ramp } from '../models/geometry/scalar';
import { courses, drums, evenBeds, polygons, slabs } from './bonds';
import { crumblingBrick } from './breakable';
import { blend, type Fields, noise } from './field';
import { type Masonry, masonry } from './masonry';
import { arcading, bands, carved, crossed, glazed, quatrefoils } from './ornament';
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
  ...{ joint: 0.004, bevel: 0.018, wear: 1, moss: 0.42, cracks: 0.25, gloss: 0.4 },
};
const PAVING: Masonry = {
  bond: slabs(0.011),
  tints: [
    [150, 132, 114],
    [134, 124, 116],
    [144, 122, 110],
    [126, 120, 106],
  ],
  mortar: [38, 36, 28],
  ...{ joint: 0.002, bevel: 0.014, wear: 1, moss: 0.55, cracks: 0.35, gloss: 0.85 },
};
const DRESSED: Masonry = {
  ...STONE,
  bond: drums(4),
  tints: [
    [170, 158, 140],
    [156, 148, 136],
  ],
  ...{ joint: 0.002, bevel: 0.012, wear: 0.6, moss: 0.35, cracks: 0.3 },
};
const dressed = masonry(DRESSED);
const flags = masonry(PAVING);

/** Eight lights round a ninth. */
function rose(x: number, y: number): number {
  const radius = Math.hypot(x, y);
  const spoke = (Math.abs(Math.sin(Math.atan2(y, x) * 4)) * radius) / 4;
  const head = 0.125 - Math.hypot(Math.max(0, radius - 0.31), Math.max(0, radius / 4 - spoke) * 1.5);
  return Math.max(0.1 - radius, Math.min(radius - 0.135, spoke - 0.014, head));
}

/** Grey limestone, mossy and gothic. */
export const CRYPT: Fields = {
  ashlar: masonry(STONE),
  flags,
  lining: masonry({ ...STONE, bond: courses([0, 0.16, 0.29, 0.42, 0.61, 0.73, 0.88, 1], 4, 0.9), bevel: 0.024 }),
  path: masonry({ ...PAVING, bond: polygons(5, 6, 0.7, 0.011), bevel: 0.026, wear: 0.6, cracks: 0.1 }),
  band: carved(masonry({ ...DRESSED, bond: courses([0, 0.5, 1], 2, 0), wear: 0.4 }), bands(arcading, quatrefoils)),
  dressed,
  brick: crumblingBrick([74, 88, 42]),
  vault: masonry({ ...STONE, bond: courses(evenBeds(4), 2, 0.5), joint: 0.006, wear: 0.8, moss: 0.5, gloss: 0.25 }),
  ceiling: masonry({ ...STONE, bond: courses(evenBeds(8), 3, 0.6), wear: 0.7, moss: 0.5, gloss: 0.25 }),
  rib: masonry({ ...DRESSED, bond: drums(5), joint: 0.003 }),
  column: dressed,
  timber,
  cross: crossed(flags),
  shaft: masonry({ ...STONE, bond: courses(evenBeds(6), 4, 0.8), bevel: 0.035, moss: 0.8 }),
  window: glazed(dressed, rose, (x, y) => blend([90, 140, 230], [190, 215, 255], ramp(-0.8, 0.8, noise(x * 9, y * 9)))),
};
