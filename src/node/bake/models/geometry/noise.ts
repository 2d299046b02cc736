import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { createNoise3D } from 'simplex-noise';
import type { Vec } from './vector';

export type Dice = (low?: number, high?: number) => number;

/** Each use has its own seed, so that editing one model never changes another. */
export function dice(seed: number): Dice {
  const generator = mersenne(seed);
  return (low = 0, high = 1) => low + (high - low) * uniformFloat64(generator);
}

const simplex = createNoise3D(dice(1));

/** From -1 to 1, with about `frequency` features to a cell. */
export const noise = ([x, y, z]: Vec, frequency = 1): number =>
  simplex(x * frequency + 3.1, y * frequency + 7.7, z * frequency + 1.3);

export const mottle = (point: Vec, frequency: number): number =>
  0.65 * noise(point, frequency) + 0.35 * noise(point, frequency * 2.3);
