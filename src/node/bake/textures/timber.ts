import { scatter } from '../../../core/content/scatter';
import { ramp } from '../models/geometry/scalar';
import { blend, type Colour, dim, type Field, fractal, noise, type Texel } from './field';

const PLANKS = 6;
const PALE: Colour = [168, 124, 78];
const DARK: Colour = [104, 72, 46];
const NAIL: Colour = [62, 60, 62];

/** A board, by the distances along it and across it from its middle line. */
function board(along: number, across: number, halfWidth: number, seed: number, height: number): Texel {
  const [x, y] = [along + seed * 7.3, across + seed * 3.1];
  const rings = Math.sin((y + fractal(x * 0.25, y, 5, 2) * 0.035) * 330);
  const fibres = fractal(x * 0.05, y, 90, 3);
  const split = ramp(0.72, 0.9, noise(x * 1.1, y * 38));
  const edge = ramp(0, 0.012, halfWidth - Math.abs(across) - 0.003 - 0.002 * noise(x * 5, y));
  const wood = blend(DARK, PALE, 0.2 + 0.6 * scatter(seed, 1) + 0.25 * fractal(x * 0.4, y, 6, 3));
  return {
    colour: dim(wood, (1 + rings * 0.06 + fibres * 0.16) * (0.15 + 0.85 * edge) * (1 - 0.55 * split)),
    height: height + edge * 0.012 + fibres * 0.0009 + rings * 0.0002 - split * 0.003,
    gloss: 0.18 * edge,
  };
}

/** Upright planks under a rail and a brace, nailed where they cross. */
export const timber: Field = (u, v) => {
  const plank = Math.floor(u * PLANKS);
  const acrossPlank = u - (plank + 0.5) / PLANKS;
  const members = [
    { along: u, across: v - 0.09, halfWidth: 0.07, nailOffset: v - 0.09 },
    {
      along: (u + v * 0.8) / 1.28,
      across: (v - 0.18 - u * 0.8) / 1.28,
      halfWidth: 0.055,
      nailOffset: v - 0.18 - (u - acrossPlank) * 0.8,
    },
  ];
  const index = members.findIndex(({ across, halfWidth }) => Math.abs(across) < halfWidth);
  if (index < 0) {
    const gap = Math.min(...members.map(({ across, halfWidth }) => Math.abs(across) - halfWidth));
    // Mirrored along its length, so that it meets the cell above.
    const texel = board(Math.abs(v - 0.09), acrossPlank, 0.5 / PLANKS, plank, 0);
    return { ...texel, colour: dim(texel.colour, 0.5 + 0.38 * ramp(0, 0.05, gap)) };
  }
  const { along, across, halfWidth, nailOffset } = members[index];
  const texel = board(along, across, halfWidth, 10 + index, 0.012);
  const nail = ramp(0.012, 0.007, Math.hypot(acrossPlank, nailOffset));
  return { colour: blend(texel.colour, NAIL, nail), height: texel.height + nail * 0.004, gloss: 0.18 + nail * 0.6 };
};
