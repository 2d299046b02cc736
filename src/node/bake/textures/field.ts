import { createNoise2D } from 'simplex-noise';
import { scatter } from '../../../core/content/scatter';
import type { MaterialName } from '../../../core/content/themes';

export type Colour = readonly [red: number, green: number, blue: number];

/** One point of a material. Heights are in cells, and colours in sRGB from 0 to 255. */
export interface Texel {
  colour: Colour;
  height: number;
  gloss: number;
}

/** A material over one cell. Any variant must tile against any other. */
export type Field = (u: number, v: number, variant: number) => Texel;

export type Fields = Record<MaterialName, Field>;

let draws = 0;
export const noise = createNoise2D(() => scatter(draws++, 0));

export function fractal(x: number, y: number, frequency: number, octaves: number): number {
  let sum = 0;
  for (let octave = 0, scale = 1; octave < octaves; octave++, scale *= 2.07) {
    sum += noise(x * frequency * scale + octave * 17, y * frequency * scale) / scale ** 0.85;
  }
  return sum * 0.6;
}

export const blend = (a: Colour, b: Colour, t: number): Colour => [
  a[0] + (b[0] - a[0]) * t,
  a[1] + (b[1] - a[1]) * t,
  a[2] + (b[2] - a[2]) * t,
];

export const dim = (colour: Colour, factor: number): Colour => blend([0, 0, 0], colour, factor);

/** The distance from the middle of each of `count` equal parts, as a share of the cell. */
export const repeat = (value: number, count: number): number => (((value * count) % 1) - 0.5) / count;

/** Noise that meets itself at the cell's edges. */
export function tiling(u: number, v: number, frequency: number, octaves: number): number {
  const row = (y: number): number =>
    fractal(u, y, frequency, octaves) * (1 - u) + fractal(u - 1, y, frequency, octaves) * u;
  return (row(v) * (1 - v) + row(v - 1) * v) / Math.sqrt((1 - 2 * u * (1 - u)) * (1 - 2 * v * (1 - v)));
}
