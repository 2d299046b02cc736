import { scatter } from '../../../core/content/scatter';
import { ramp } from '../models/geometry/scalar';
import { courses, evenBeds } from '../textures/bonds';
import { blend, type Colour, dim, type Field, noise, tiling } from '../textures/field';
import { masonry } from '../textures/masonry';
import type { Picture } from './picture';

const CHALK: Colour = [200, 190, 168];
const SAND: Colour = [164, 140, 106];
const SLATE: Colour = [52, 58, 70];
const RED: Colour = [150, 56, 44];
const OCHRE: Colour = [198, 150, 66];
const TEAL: Colour = [52, 124, 128];
const LEAF: Colour = [84, 122, 70];

/** Along each side of a cell. Each is three pixels of the sheet, with half a stone's width of joint round the cell. */
const STONES = 21;
const MIDDLE = (STONES - 1) / 2;

/** A design is asked for each stone's colour, by its offset from the middle one. */
function mosaic(design: (x: number, y: number) => Colour): Field {
  return (u, v, variant) => {
    const [across, up] = [Math.floor(u * 64), Math.floor(v * 64)];
    const [column, row] = [Math.floor(across / 3), Math.floor(up / 3)];
    if (Math.max(column, row) === STONES) return { colour: [40, 34, 30], height: -0.008, gloss: 0 };
    const luck = scatter(column, row, variant);
    const isJoint = across % 3 === 2 || up % 3 === 2;
    const colour = luck < 0.012 ? ([96, 84, 70] as const) : design(column - MIDDLE, row - MIDDLE);
    return {
      colour: dim(colour, (0.86 + 0.2 * luck) * (isJoint ? 0.8 : 1)),
      height: isJoint ? 0 : 0.002 + luck * 0.003,
      gloss: 0,
    };
  };
}

const bordered =
  (inner: (x: number, y: number) => Colour) =>
  (x: number, y: number): Colour => {
    const ring = Math.max(Math.abs(x), Math.abs(y));
    if (ring === MIDDLE) return CHALK;
    if (ring === MIDDLE - 1) return SAND;
    return inner(x, y);
  };

const lozenge = bordered(
  (x, y) => [OCHRE, RED, RED, CHALK, SAND, CHALK, CHALK, TEAL][Math.abs(x) + Math.abs(y)] ?? CHALK,
);
const rosette = bordered((x, y) => {
  const radius = Math.hypot(x, y);
  if (radius < 1.6) return OCHRE;
  if (radius < 2 + 4.6 * Math.abs(Math.cos(Math.atan2(y, x) * 2))) return radius < 4 ? RED : TEAL;
  return Math.abs(radius - 7.8) < 0.55 ? SAND : CHALK;
});
/** It forbids diagonal steps, so it is an upright cross. */
const crossing = bordered((x, y) => [OCHRE, RED, CHALK][Math.min(Math.abs(x), Math.abs(y))] ?? TEAL);

const bricks = masonry({
  bond: courses(evenBeds(14), 4, 0.2),
  tints: [
    [150, 104, 78],
    [128, 96, 76],
  ],
  mortar: [132, 120, 102],
  ...{ joint: 0.007, bevel: 0.008, wear: 0.6, moss: 0, cracks: 0.2, gloss: 0 },
});

/** A sprig of laurel that rises through the middle of a panel. */
function isLaurel(x: number, y: number): boolean {
  const stem = Math.sin(y * 9) * 0.012;
  const along = (((y + (x > stem ? 0 : 0.035) - Math.abs(x - stem) * 0.9) % 0.07) + 0.07) % 0.07;
  const reach = 0.11 * ramp(0.34, 0.05, y) * ramp(-0.3, -0.2, y);
  const share = Math.abs(x - stem) / (reach || 1e-6);
  const isLeaf = share < 1 && Math.abs(along - 0.035) < 0.021 * Math.sin(share * Math.PI);
  return isLeaf || (Math.abs(x - stem) < 0.004 && Math.abs(y) < 0.3);
}

/** Red panels in dark frames, on plaster that has fallen here and there from the brick. */
const fresco: Field = (u, v, variant) => {
  const [x, y] = [u - 0.5, v - 0.5];
  const frame = Math.min(0.5 - Math.abs(x), 0.5 - Math.abs(y));
  const isLine = Math.abs(frame - 0.075) < 0.009 || Math.abs(frame - 0.12) < 0.003;
  const isBead = frame < 0.05 && Math.hypot((((u + 0.05) * 10) % 1) - 0.5, (((v + 0.05) * 10) % 1) - 0.5) < 0.14;
  const ground = frame < 0.075 ? SLATE : isLaurel(x, y) ? (variant ? LEAF : OCHRE) : variant ? CHALK : RED;
  const paint = isLine || isBead ? OCHRE : ground;
  const wear = tiling(u, v, 9, 4);
  const loss = tiling(u, v, 2.2 + variant * 0.6, 4) * ramp(0, 0.06, frame) + noise(u * 30, v * 30) * 0.03;
  const plaster = ramp(0.62, 0.58, loss);
  const faded = dim(blend(paint, CHALK, 0.5 * ramp(0.35, 0.9, wear) + 0.8 * ramp(0.5, 0.58, loss)), 0.95 + wear * 0.1);
  const wall = bricks(u, v, variant);
  return {
    colour: blend(dim(wall.colour, 0.6 + 0.4 * ramp(0.6, 0.72, loss)), faded, plaster),
    height: (wall.height * 0.5 - 0.004) * (1 - plaster) + plaster * (0.014 + wear * 0.0008),
    gloss: 0,
  };
};

export const VILLA: Record<string, Picture> = {
  mosaics: {
    size: 64,
    tiles: [lozenge, rosette, crossing].map((design, variant) => [mosaic(design), variant]),
  },
  frescoes: { size: 256, tiles: [0, 1].map((variant) => [fresco, variant]) },
};
