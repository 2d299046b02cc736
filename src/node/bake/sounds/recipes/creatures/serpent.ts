import { CHITIN } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { knock, noise, ratchet, thud } from '../../synth/sources';
import { fluttering } from '../../synth/treatments';
import { BREATH, FADE, grinding, RISE, STEADY, SWELL, squelch } from '../parts';
import type { Body } from './body';

const hiss = (seconds: number, hertz: Curve, shape: Curve) => noise({ seconds, hertz, q: 2.4, shape });
const scales = (seconds: number) =>
  fluttering(noise({ seconds, hertz: [900, 2100, 1100], q: 1.2, grain: 400, shape: SWELL }), [50, 90, 45]);
const rattle = (seconds: number, rate: Curve, shape: Curve) =>
  fluttering(noise({ seconds, hertz: 7000, q: 1.5, grain: 600, shape }), rate);
const gullet = (seconds: number, hertz: Curve, shape: Curve) => noise({ seconds, hertz, q: 4, grain: 50, shape });

/** Scales on stone, a long hiss and a rattle. */
export const SERPENT: Body = {
  loudness: -24,
  move: [
    [0, 0, scales(0.42)],
    [0, -5, grinding(0.42, [170, 280, 170], SWELL)],
    [0.12, -14, hiss(0.25, 5200, SWELL)],
  ],
  bonk: [
    [0, 0, thud(78, 0.2)],
    [0, -3, knock(CHITIN, 280, 0.08)],
    [0.06, -5, hiss(0.4, [5600, 3800], FADE)],
  ],
  windup: [
    [0, 0, hiss(0.19, [3000, 6200], RISE)],
    [0, -4, rattle(0.2, 48, STEADY)],
  ],
  strike: [
    [0, 0, knock(CHITIN, 700, 0.06, 1)],
    [0, -3, squelch(0.14, [2400, 1000])],
    [0.03, -5, gullet(0.35, [2100, 1400], FADE)],
  ],
  voice: [
    [0, 0, hiss(1.1, [4200, 5600, 5200, 4000], SWELL)],
    [0, -11, gullet(1, [1300, 1700, 1200], SWELL)],
    [0.7, -2, rattle(0.7, [30, 46, 34], STEADY)],
  ],
  sleep: [
    [0, 0, hiss(1.8, [3200, 3900, 2800], BREATH)],
    [0.7, -8, scales(0.7)],
  ],
  wake: [
    [0, 0, rattle(0.8, [20, 52, 50], STEADY)],
    [0.2, -1, hiss(0.6, [3400, 6200], SWELL)],
    [0, -6, scales(0.4)],
  ],
  glance: [
    [0, 0, knock(CHITIN, 900, 0.1, 1)],
    [0, -4, thud(90, 0.12)],
    [0.01, -2, scales(0.16)],
    [0.12, -6, rattle(0.35, 50, FADE)],
  ],
  hurt: [
    [0, -3, squelch(0.18, [1700, 700])],
    [0.03, -1, gullet(0.4, [2600, 1500], FADE)],
    [0.03, -5, hiss(0.45, 6000, FADE)],
  ],
  death: [
    [0, -2, gullet(1, [2800, 1500, 600], FADE)],
    [0, -5, hiss(1.3, [6200, 2400], FADE)],
    [0.2, -2, ratchet(thud(74, 0.18), 0.55, [7, 4])],
    [0.3, -6, rattle(1.1, [50, 7], FADE)],
  ],
};
