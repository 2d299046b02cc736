import { CHITIN } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { clatter, creak, knock, noise, ratchet, thud } from '../../synth/sources';
import { fluttering } from '../../synth/treatments';
import { BREATH, FADE, RISE, STEADY, SWELL, squelch } from '../parts';
import type { Body } from './body';

const feet = (count: number, seconds: number) =>
  clatter({ material: CHITIN, count, seconds, pitches: [1300, 3600], decay: 0.018, shape: [0.8, 1, 0.7] });
const chirr = (seconds: number, slips: Curve, shape: Curve) =>
  creak({ material: CHITIN, pitch: 2300, seconds, slips, shape, decay: 0.012 });
const crunch = (count: number, seconds: number) =>
  clatter({ material: CHITIN, count, seconds, pitches: [500, 2400], decay: 0.025 });

/** Dry shell: six quick feet, and wing cases that rasp. */
export const ROACH: Body = {
  loudness: -26,
  move: [
    [0, 0, feet(15, 0.24)],
    [0, -9, ratchet(knock(CHITIN, 520, 0.03, 0.6), 0.22, 24)],
    [0.03, -15, chirr(0.18, [70, 110], SWELL)],
  ],
  bonk: [
    [0, 0, knock(CHITIN, 480, 0.08)],
    [0, -5, thud(130, 0.1)],
    [0.05, -5, chirr(0.25, [170, 80], FADE)],
  ],
  windup: [
    [0, 0, chirr(0.18, [110, 300], RISE)],
    [0, -5, noise({ seconds: 0.18, hertz: [3500, 5500], q: 2, shape: RISE })],
  ],
  strike: [
    [0, 0, crunch(7, 0.05)],
    [0.07, -2, knock(CHITIN, 1300, 0.04, 1)],
    [0.09, -9, chirr(0.2, [240, 120], FADE)],
  ],
  voice: [
    [0, 0, fluttering(chirr(0.6, [130, 190, 150], STEADY), 9)],
    [0.62, -3, feet(5, 0.2)],
    [0.8, -5, fluttering(chirr(0.3, 170, SWELL), 12)],
  ],
  sleep: [
    [0, -3, chirr(1.2, [26, 42, 22], BREATH)],
    [0.9, 0, feet(2, 0.3)],
    [0, -14, noise({ seconds: 1.2, hertz: 2800, q: 3, shape: BREATH })],
  ],
  wake: [
    [0, -2, feet(12, 0.18)],
    [0.08, 0, chirr(0.45, [90, 330, 260], SWELL)],
    [0.08, -5, fluttering(noise({ seconds: 0.4, hertz: 900, shape: SWELL }), 42)],
  ],
  hurt: [
    [0, 0, crunch(12, 0.1)],
    [0.04, -4, chirr(0.3, [520, 260], FADE)],
  ],
  death: [
    [0, 0, crunch(26, 0.2)],
    [0.02, -4, squelch(0.25, [1900, 700])],
    [0.07, -5, chirr(0.5, [620, 240, 50], FADE)],
    [0.45, -11, feet(8, 0.45)],
  ],
};
