import { WOOD } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { creak, knock, noise } from '../../synth/sources';
import { BREATH, crack, FADE, planks, RISE, SWELL, splinters, whoosh } from '../parts';
import type { Body } from './body';

const leaves = (seconds: number, shape: Curve) =>
  noise({ seconds, hertz: [2600, 4200, 3000], q: 0.7, grain: 55, shape });
const bough = (seconds: number, slips: Curve, shape: Curve) =>
  creak({ material: WOOD, pitch: 235, seconds, slips, shape, decay: 0.07 });
const snap = knock(WOOD, 620, 0.06, 1);

/** Green wood that strains, and dry leaves. */
export const IVY: Body = {
  loudness: -25,
  spawn: [
    [0, 0, bough(0.38, [22, 95, 60], SWELL)],
    [0.05, -5, leaves(0.45, SWELL)],
    [0.15, -7, splinters(6, 0.25)],
  ],
  windup: [
    [0, 0, bough(0.18, [60, 260], RISE)],
    [0, -2, whoosh(0.19, [900, 4200])],
  ],
  strike: [
    [0, 0, crack(5200)],
    [0, -3, snap],
    [0.01, -6, leaves(0.35, FADE)],
  ],
  voice: [
    [0, 0, bough(1.2, [11, 38, 70, 16], SWELL)],
    [0.1, -7, leaves(1.3, [0, 1, 0.3, 0.8, 0.3, 0])],
    [0.8, -8, snap],
  ],
  sleep: [
    [0, -3, leaves(1.7, BREATH)],
    [0.8, 0, bough(0.7, [8, 18, 7], SWELL)],
  ],
  wake: [
    [0, -3, leaves(0.8, SWELL)],
    [0, 0, bough(0.7, [14, 60, 190], SWELL)],
    [0.3, -4, splinters(12, 0.4)],
  ],
  hurt: [
    [0, 0, snap],
    [0.01, -3, splinters(12, 0.14)],
    [0.02, -6, leaves(0.4, FADE)],
  ],
  death: [
    [0, -1, snap],
    [0.03, 0, bough(1, [280, 90, 12], FADE)],
    [0.1, -3, splinters(44, 1)],
    [0.1, -7, leaves(1.4, FADE)],
    [0.6, -4, planks(5, 0.35, 160)],
  ],
};
