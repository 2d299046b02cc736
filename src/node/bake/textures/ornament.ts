import { ramp } from '../models/geometry/scalar';
import { blend, type Colour, dim, type Field, repeat } from './field';

/** How far inside a figure a point lies, in cells. It is negative outside. */
export type Figure = (u: number, v: number) => number;

const BRONZE: Colour = [186, 142, 72];

/** A figure left standing, with the ground round it cut away. */
export const carved =
  (stone: Field, figure: Figure): Field =>
  (u, v, variant) => {
    const { colour, height, gloss } = stone(u, v, variant);
    const inside = figure(u, v);
    const raised = ramp(-0.004, 0.005, inside);
    const shade = 0.42 + 0.22 * ramp(-0.004, -0.03, inside);
    return { colour: dim(colour, shade + (1.05 - shade) * raised), height: height + raised * 0.011, gloss };
  };

/** A figure of metal or glaze, let into a ground. */
export const inlaid =
  (ground: Field, figure: Figure, colour: Colour, proud = 0.02): Field =>
  (u, v, variant) => {
    const under = ground(u, v, variant);
    const inside = figure(u, v);
    const share = ramp(0, 0.005, inside);
    return {
      colour: blend(
        dim(under.colour, 1 - 0.55 * ramp(-0.01, 0, inside)),
        dim(colour, 0.7 + under.colour[1] / 450),
        share,
      ),
      height: under.height + (proud + Math.min(inside, 0.02) * 0.3 - under.height) * share,
      gloss: Math.max(under.gloss, share * 0.9),
    };
  };

/** One material below a height, and another above it. */
export const split =
  (height: number, lower: Field, upper: Field): Field =>
  (u, v, variant) =>
    (v < height ? lower : upper)(u, v, variant);

/** The lower half is the dado and the upper the frieze. Each is 0.28 high, and its figure is centred on v = 0. */
export const bands = (dado: Figure, frieze: Figure): Figure => {
  return (u, v) => {
    const across = (v % 0.5) - 0.14;
    return Math.max((v < 0.5 ? dado : frieze)(u, across), Math.abs(across) - 0.112);
  };
};

/** Paving with a bronze cross let into it: the same sign in every theme. */
export const crossed = (paving: Field): Field =>
  inlaid(
    paving,
    (u, v) => {
      const [a, b] = [Math.abs(u - 0.5), Math.abs(v - 0.5)];
      return Math.min(0.035 + 0.1 * Math.max(a, b) - Math.min(a, b), 0.42 - Math.max(a, b));
    },
    BRONZE,
  );

/** Tracery with light behind it, in a wall. */
export const glazed =
  (wall: Field, opening: Figure, light: (x: number, y: number) => Colour): Field =>
  (u, v, variant) => {
    const [x, y] = [u - 0.5, v - 0.5];
    const stone = wall(u, v, variant);
    const open = ramp(0, 0.006, opening(x, y));
    return { colour: blend(stone.colour, light(x, y), open), height: stone.height - open * 0.02, gloss: open };
  };

export const quatrefoils: Figure = (u, v) => {
  const [x, y] = [Math.abs(repeat(u, 4)), Math.abs(v)];
  return Math.hypot(Math.max(x, y) - 0.048, Math.min(x, y)) - 0.046;
};

export const arcading: Figure = (u, v) => Math.hypot(Math.abs(repeat(u, 8)) + 0.05, Math.max(0, v - 0.01)) - 0.094;

export const waves: Figure = (u, v) => {
  const x = repeat(u, 5);
  const turn = Math.atan2(v, x) / Math.PI + Math.hypot(x, v) * 19;
  return Math.min(0.013 - Math.abs((((turn % 1) + 1) % 1) - 0.5) / 19, 0.1 - Math.abs(v));
};

export const frets: Figure = (u, v) => {
  const x = repeat(u, 4);
  const ring = Math.max(Math.abs(x), Math.abs(v)) + (v > x ? 0.024 : 0);
  return 0.013 - Math.abs((ring % 0.048) - 0.024);
};

export const rosettes: Figure = (u, v) => {
  const x = repeat(u, 4);
  const radius = Math.hypot(x, v);
  const petals = 0.062 + 0.032 * Math.abs(Math.cos(Math.atan2(v, x) * 4)) - radius;
  return Math.min(petals, Math.abs(radius - 0.03) - 0.005);
};

export const chevrons: Figure = (u, v) => 0.02 - Math.abs(Math.abs(v + Math.abs(repeat(u, 4)) - 0.0625) - 0.036);
