import { bubble, bubbles } from '../../synth/liquids';
import { WOOD } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { creak, knock, noise, ratchet } from '../../synth/sources';
import { BREATH, droplets, FADE, RISE, SWELL, splash } from '../parts';
import type { Body } from './body';

const plip = (pitch: number) => bubble(pitch, 0.09);
const croak = (seconds: number, slips: Curve, shape: Curve) =>
  creak({ material: WOOD, pitch: 780, seconds, slips, shape, decay: 0.035 });

/** Light feet on water, and a call like a frog's. */
export const SKIPPER: Body = {
  loudness: -26,
  move: [
    [0, 0, ratchet(plip(950), 0.17, 17)],
    [0, -7, splash(0.3, 3000)],
    [0.08, -6, droplets(7, 0.28)],
  ],
  bonk: [
    [0, 0, splash(0.3, 1700)],
    [0, -1, knock(WOOD, 560, 0.07)],
    [0.03, -3, droplets(12, 0.35)],
  ],
  windup: [
    [0, 0, splash(0.19, 3600)],
    [0, -1, croak(0.18, [50, 130], RISE)],
  ],
  strike: [
    [0, -2, splash(0.35, 2300)],
    [0, -3, knock(WOOD, 900, 0.05, 1)],
    [0.08, -7, droplets(14, 0.4)],
  ],
  voice: [
    [0, 0, ratchet(croak(0.16, [45, 80], SWELL), 0.55, 3.6)],
    [0.05, -6, droplets(6, 1)],
    [0.85, -3, plip(700)],
    [0, -18, splash(1, 1100)],
  ],
  sleep: [
    [0, 0, plip(820)],
    [0.8, -3, plip(1100)],
    [0.1, -9, noise({ seconds: 1.3, hertz: [600, 1000, 500], grain: 9, shape: BREATH })],
    [0.35, -9, croak(0.3, 20, SWELL)],
  ],
  wake: [
    [0, -2, splash(0.4, 2400)],
    [0.08, 0, croak(0.4, [40, 150, 110], SWELL)],
    [0.05, -4, droplets(14, 0.5)],
  ],
  hurt: [
    [0, -2, splash(0.3, 2000)],
    [0.03, 0, croak(0.22, [220, 110], FADE)],
    [0.05, -7, droplets(8, 0.3)],
  ],
  death: [
    [0, -2, croak(0.4, [240, 90, 25], FADE)],
    [0.2, 0, splash(0.55, 1500)],
    [0.22, -2, bubble(260, 0.2)],
    [0.3, -5, droplets(22, 0.6)],
    [0.6, -7, bubbles({ count: 8, seconds: 0.6, pitches: [350, 800], decay: 0.09 })],
  ],
};
