import type { Layer } from '../recipe';
import { bubbles } from '../synth/liquids';
import { CHIME, GLASS, IRON, STEEL, STONE, WOOD } from '../synth/materials';
import type { Curve, Source } from '../synth/signal';
import { clatter, creak, knock, noise, thud } from '../synth/sources';

export const SWELL = [0, 0.7, 1, 0.7, 0.3, 0];
export const STEADY = [0, 1, 0.9, 1, 0.85, 1, 0.8, 0];
export const RISE = [0, 0.15, 0.4, 0.7, 1, 0];
export const FADE = [0, 1, 0.85, 0.55, 0.3, 0.1, 0];
export const PUFF = [0, 1, 0.5, 0.25, 0.1, 0];
/** In, a pause, and out. */
export const BREATH = [0, 0.35, 0.6, 0.05, 0, 1, 0.7, 0.3, 0];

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
export const splinters = (count: number, seconds: number): Source =>
  clatter({ material: WOOD, count, seconds, pitches: [900, 3400], decay: 0.025 });
export const shards = (count: number, seconds: number): Source =>
  clatter({ material: GLASS, count, seconds, pitches: [1800, 5200], decay: 0.16 });
export const embers = (count: number, seconds: number): Source =>
  clatter({ material: STONE, count, seconds, pitches: [1800, 5000], decay: 0.008, shape: [0.5, 1, 0.4] });
export const steam = (seconds: number): Source => noise({ seconds, hertz: [6000, 3800], q: 1.4, shape: PUFF });
export const rumble = (seconds: number, hertz: Curve): Source => noise({ seconds, hertz, q: 0.6, grain: 45 });
/** A blade sliding off metal. */
export const skid = (pitch: number): Source =>
  creak({ material: STEEL, pitch, seconds: 0.14, slips: [1500, 600], shape: FADE, decay: 0.15 });

/** Something soft and wet, pressed or pulled. */
export const squelch = (seconds: number, hertz: Curve, shape: Curve = PUFF): Source =>
  noise({ seconds, hertz, q: 4.5, grain: 130, shape });
export const splash = (seconds: number, hertz: number): Source =>
  noise({ seconds, hertz: [hertz * 0.6, hertz * 1.3, hertz], q: 0.6, grain: 110, shape: PUFF });
export const droplets = (count: number, seconds: number): Source =>
  bubbles({ count, seconds, pitches: [900, 3400], decay: 0.05 });

/** Heel, toe and the scuff between them, on a slab of this pitch. */
export const boot = (slab: number): Layer[] => [
  [0, -5, thud(95, 0.1)],
  [0, 0, knock(STONE, slab, 0.05, 0.65)],
  [0.002, -7, noise({ seconds: 0.07, hertz: [1700, 900] })],
  [0.01, -15, grit(0.2)],
  [0.055, -8, knock(STONE, slab * 1.7, 0.035, 0.7)],
  [0.05, -25, cloth(0.14)],
];

const SEMITONES = { C: 0, Db: 1, D: 2, Eb: 3, E: 4, F: 5, Gb: 6, G: 7, Ab: 8, A: 9, Bb: 10, B: 11 };
export type Note = keyof typeof SEMITONES;

/** In hertz. All that is tuned is in D, so that any two sounds can be heard together. */
export const pitchOf = (note: Note, octave: number): number => 440 * 2 ** (octave - 4 + (SEMITONES[note] - 9) / 12);
export const chime = (note: Note, octave: number, decay: number): Source =>
  knock(CHIME, pitchOf(note, octave), decay, 0.7);
