import { mottle, noise } from '../geometry/noise';
import { clamp, mix, ramp } from '../geometry/scalar';
import { blend, times, type Vec } from '../geometry/vector';

/** What a material may know of the place that it covers. */
export interface Spot {
  point: Vec;
  normal: Vec;
  /** Towards 1 on a sharp ridge, 0 on the flat, negative in a hollow. */
  ridge: number;
  /** From -1 to 1, and the same all over one mesh: no two planks or stones are quite alike. */
  batch: number;
}

/** The colour is sRGB from 0 to 255; the rest run from 0 to 1. */
export interface Finish {
  colour: Vec;
  gloss: number;
  metal: number;
  glow: number;
}

export type Material = (spot: Spot) => Finish;

/** `over` laid on `under` wherever `cover` nears 1. */
export function coated(under: Material, over: Material, cover: (spot: Spot) => number): Material {
  return (spot) => {
    const [a, b, amount] = [under(spot), over(spot), clamp(cover(spot))];
    return {
      colour: blend(a.colour, b.colour, amount),
      gloss: mix(a.gloss, b.gloss, amount),
      metal: mix(a.metal, b.metal, amount),
      glow: mix(a.glow, b.glow, amount),
    };
  };
}

/** A mottled colour that wears paler on ridges. `grain` is how many blotches cross a cell. */
export function worn(colour: Vec, gloss: number, metal: number, grain: number, wear = 0.45): Material {
  return ({ point, ridge, batch }) => {
    const shade = 1 + 0.1 * mottle(point, grain) + 0.08 * batch + wear * clamp(ridge, -0.5, 1);
    return { colour: times(colour, shade), gloss, metal, glow: 0 };
  };
}

export function glowing(colour: Vec, glow = 1): Material {
  return () => ({ colour, gloss: 0.1, metal: 0, glow });
}

const patches =
  (grain: number, from: number) =>
  ({ point, ridge }: Spot) =>
    0.8 * ramp(from, from + 0.6, mottle(point, grain) - ridge * 0.6);

export const mossy = (under: Material, grain: number, amount: number): Material =>
  coated(under, worn([84, 112, 54], 0.05, 0, grain * 4, 0.2), ({ point, normal, ridge }) =>
    ramp(0.85, 1.2, amount + 0.55 * normal[1] + 0.6 * mottle(point, grain) - 0.25 * ridge),
  );

/** Greyed by the dust of the floor, up to `height`. */
export const dusty = (under: Material, height: number): Material =>
  coated(
    under,
    worn([104, 88, 76], 0.05, 0, 9),
    ({ point }) => 0.65 * ramp(height, 0, point[1] + 0.4 * height * noise(point, 2 / height)),
  );

const RUST = worn([128, 82, 56], 0.12, 0.15, 20, 0.1);
export const VERDIGRIS = worn([78, 124, 112], 0.22, 0.2, 7, 0.1);

export const IRON = coated(worn([96, 97, 104], 0.45, 0.75, 12), RUST, patches(7, 0));
export const STEEL = coated(worn([104, 110, 122], 0.68, 0.85, 22, 0.9), RUST, patches(14, 0.25));
export const POLISHED = worn([168, 180, 200], 0.9, 0.6, 18, 0.25);
export const ROPE = worn([190, 168, 124], 0.05, 0, 80, 0);
export const BRASS = worn([168, 134, 78], 0.7, 0.9, 16, 0.2);
export const BRONZE = coated(worn([146, 110, 72], 0.6, 0.85, 10), VERDIGRIS, patches(6, 0.15));
export const GOLD = coated(worn([214, 164, 62], 0.8, 0.8, 16, 0.25), glowing([214, 150, 44]), () => 0.06);
/** Gold that shows in the dark. */
export const GLEAMING = coated(GOLD, glowing([236, 176, 60]), ({ ridge }) => 0.05 + 0.12 * ridge);
export const SOOT = worn([30, 27, 28], 0.05, 0, 9, 0);
export const STONE = worn([120, 115, 110], 0.14, 0, 8, 0.35);
export const BONE = worn([184, 170, 140], 0.3, 0, 22, 0.2);
export const LEATHER = worn([84, 64, 52], 0.3, 0, 25);
export const OAK = coated(worn([122, 98, 74], 0.2, 0, 5), worn([90, 74, 60], 0.12, 0, 9), (spot) =>
  ramp(-0.9, 0.9, 0.6 * spot.batch + noise(spot.point, 6)),
);

export const AMBER: Vec = [255, 164, 48];
export const COLD_BLUE: Vec = [96, 184, 255];
export const VIOLET: Vec = [176, 92, 255];
