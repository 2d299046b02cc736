import { bubble } from '../../synth/liquids';
import type { Curve } from '../../synth/signal';
import { fluttering } from '../../synth/treatments';
import { throat } from '../../synth/voices';
import { droplets, RISE, SWELL, squelch } from '../parts';
import type { Body } from './body';

const coo = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [[430, 560, 400], 1050, 3200], shape, rasp: 0.05, breath: 0.2 });
const pop = bubble(420, 0.09, 2.5);

/** Damp and sorry for itself: it sucks at the floor, and whimpers. */
export const CLINGER: Body = {
  loudness: -27,
  move: [
    [0, 0, squelch(0.16, [600, 2100], RISE)],
    [0.14, -1, pop],
    [0.17, -11, droplets(3, 0.15)],
  ],
  bonk: [
    [0, 0, bubble(190, 0.25, 2)],
    [0, -4, squelch(0.15, [1800, 700])],
    [0.08, -4, coo(0.22, [520, 380], SWELL)],
  ],
  voice: [
    [0, 0, coo(0.4, [400, 520, 470], SWELL)],
    [0.45, -2, fluttering(coo(0.65, [490, 430, 330], SWELL), 6)],
    [0.3, -11, squelch(0.2, [1200, 2800], SWELL)],
    [0.9, -11, droplets(2, 0.3)],
  ],
  sleep: [
    [0, -4, squelch(0.5, [1300, 2300], SWELL)],
    [0.6, 0, coo(0.7, [340, 270], SWELL)],
    [1.25, -7, pop],
  ],
  wake: [
    [0, -2, pop],
    [0.08, 0, coo(0.45, [340, 400, 660], SWELL)],
    [0, -9, squelch(0.2, [1000, 2600])],
  ],
  glance: [
    [0, 0, squelch(0.2, [2600, 600])],
    [0, -2, fluttering(bubble(150, 0.5, 1.5), 15)],
    [0.08, -3, coo(0.3, [720, 540], SWELL)],
  ],
};
