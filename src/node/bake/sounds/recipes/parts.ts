import { IRON, STEEL, STONE, WOOD } from '../synth/materials';
import type { Curve, Source } from '../synth/signal';
import { clatter, noise } from '../synth/sources';

export const SWELL = [0, 0.7, 1, 0.7, 0.3, 0];
export const STEADY = [0, 1, 0.9, 1, 0.85, 1, 0.8, 0];
export const RISE = [0, 0.15, 0.4, 0.7, 1, 0];

export const grit = (seconds: number): Source => noise({ seconds, hertz: [4200, 3000], q: 0.6, grain: 320 });
export const cloth = (seconds: number): Source =>
  noise({ seconds, hertz: [1300, 2600, 1700], grain: 70, shape: SWELL });
export const whoosh = (seconds: number, hertz: Curve): Source => noise({ seconds, hertz, q: 2, shape: RISE });
export const crack = (hertz: number): Source => noise({ seconds: 0.09, hertz: [hertz, hertz / 2], q: 0.5, grain: 500 });
export const flame = (seconds: number, hertz: Curve, shape: Curve = SWELL): Source =>
  noise({ seconds, hertz, q: 0.6, grain: 19, shape });

/** Stone dragged over stone. */
export const grinding = (seconds: number, hertz: Curve, shape: Curve = STEADY): Source =>
  noise({ seconds, hertz, q: 1.1, grain: 85, shape });

export const pebbles = (count: number, seconds: number): Source =>
  clatter({ material: STONE, count, seconds, pitches: [900, 3200], decay: 0.03 });
export const rocks = (count: number, seconds: number): Source =>
  clatter({ material: STONE, count, seconds, pitches: [170, 750], decay: 0.07 });
export const planks = (count: number, seconds: number, pitch: number): Source =>
  clatter({ material: WOOD, count, seconds, pitches: [pitch, pitch * 3], decay: 0.12 });
export const mail = (count: number, seconds: number): Source =>
  clatter({ material: STEEL, count, seconds, pitches: [2200, 4800], decay: 0.07, shape: [0.6, 1, 0.5, 0.2] });
export const chain = (count: number, seconds: number): Source =>
  clatter({ material: IRON, count, seconds, pitches: [750, 2300], decay: 0.09, shape: [0.6, 1, 0.9, 1, 0.5] });

const SEMITONES = { C: 0, Db: 1, D: 2, Eb: 3, E: 4, F: 5, Gb: 6, G: 7, Ab: 8, A: 9, Bb: 10, B: 11 };
export type Note = keyof typeof SEMITONES;

/** In hertz. All that is tuned is in D, so that any two sounds can be heard together. */
export const pitchOf = (note: Note, octave: number): number => 440 * 2 ** (octave - 4 + (SEMITONES[note] - 9) / 12);
