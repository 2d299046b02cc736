import type { Mode } from './filters';
import { type Random, wobble } from './signal';

export interface Material {
  /** The frequencies of its modes, against the lowest. */
  readonly ratios: readonly number[];
  /** How much sooner the high modes die, and how much weaker they start, as powers of the ratio. */
  readonly damping: number;
  readonly dullness: number;
  /** How far each mode strays from take to take. */
  readonly irregularity: number;
}

export const STONE: Material = {
  ratios: [1, 1.31, 1.72, 2.13, 2.71, 3.3, 4.2, 5.1, 6.6, 8.4, 10.9],
  damping: 0.55,
  dullness: 0.45,
  irregularity: 0.12,
};
export const WOOD: Material = {
  ratios: [1, 1.58, 2.3, 2.76, 3.9, 5.4, 6.9, 8.9, 13.3],
  damping: 0.6,
  dullness: 0.55,
  irregularity: 0.06,
};
/** A free bar, in its two planes. */
export const IRON: Material = {
  ratios: [1, 1.09, 2.76, 2.97, 5.4, 5.83, 8.93, 9.6, 13.3, 14.4, 18.6],
  damping: 0.4,
  dullness: 0.3,
  irregularity: 0.02,
};
/** Thin, curved plate. */
export const STEEL: Material = {
  ratios: [1, 1.47, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.06, 4.6, 5.4, 6.2, 7.3, 8.5, 9.9, 11.8, 14.1],
  damping: 0.35,
  dullness: 0.2,
  irregularity: 0.03,
};
/** A bell: hum, prime, minor third, fifth and so on up, the lowest in pairs that beat. */
export const BRONZE: Material = {
  ratios: [1, 1.006, 2, 2.009, 2.38, 3, 4, 4.013, 5.03, 5.35, 6.02, 8.2, 10.7, 13.5, 16.4, 19.7, 23.3, 28.1],
  damping: 0.45,
  dullness: 0.4,
  irregularity: 0.002,
};
/** Tuned metal with an octave and a twelfth, for melodies. */
export const CHIME: Material = {
  ratios: [1, 1.003, 2, 3.01, 4.16, 5.43, 6.8, 8.2],
  damping: 0.8,
  dullness: 1.1,
  irregularity: 0.001,
};
export const DRUMSKIN: Material = {
  ratios: [1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.16, 3.5, 4.15, 4.9, 6.1],
  damping: 0.9,
  dullness: 0.6,
  irregularity: 0.015,
};
/** A fired pot. */
export const CLAY: Material = {
  ratios: [1, 1.04, 2.62, 2.71, 4.8, 4.95, 7.4, 10.3, 13.9],
  damping: 0.35,
  dullness: 0.45,
  irregularity: 0.03,
};
/** Shell, scale and bone: light, dry and hardly ringing. */
export const CHITIN: Material = {
  ratios: [1, 1.24, 1.67, 2.2, 2.9, 3.6],
  damping: 0.3,
  dullness: 0.2,
  irregularity: 0.1,
};
export const GLASS: Material = {
  ratios: [1, 1.002, 2.32, 2.326, 4.25, 6.63, 9.38],
  damping: 0.5,
  dullness: 0.6,
  irregularity: 0.002,
};
/** A taut string or a spring. */
export const CORD: Material = {
  ratios: [1, 2.01, 3.02, 4.05, 5.09, 6.15, 7.24, 8.35, 9.5, 10.7, 11.9, 13.2, 15.9, 18.8],
  damping: 0.5,
  dullness: 0.6,
  irregularity: 0.002,
};

/** Each take strikes the body somewhere else, so its modes are weighted anew. */
export const modesOf = (material: Material, pitch: number, decay: number, random: Random): Mode[] =>
  material.ratios.map((ratio) => ({
    hertz: pitch * ratio * wobble(random, material.irregularity),
    decay: decay / ratio ** material.damping,
    gain: wobble(random, 0.5) / ratio ** material.dullness,
  }));
