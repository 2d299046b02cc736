import { CLAY } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { clatter, creak, knock, noise, ratchet, thud } from '../../synth/sources';
import { BREATH, FADE, grit, PUFF, RISE, SWELL } from '../parts';
import type { Body } from './body';

const jug = (seconds: number, hertz: Curve, shape: Curve) => noise({ seconds, hertz, q: 30, shape });
const air = (seconds: number, shape: Curve) => noise({ seconds, hertz: [2200, 3600], q: 1.2, shape });
const sherds = (count: number, seconds: number) =>
  clatter({ material: CLAY, count, seconds, pitches: [700, 2600], decay: 0.08 });

/** A fired pot, which speaks as a jug does when wind blows across it. */
export const GOLEM: Body = {
  loudness: -22,
  move: [
    [0, -9, thud(75, 0.18)],
    [0, 0, knock(CLAY, 395, 0.4, 0.9)],
    [0.01, -11, jug(0.3, 235, PUFF)],
    [0.11, -2, knock(CLAY, 540, 0.3, 0.9)],
    [0.02, -19, grit(0.25)],
  ],
  bonk: [
    [0, 0, knock(CLAY, 240, 0.7, 0.95)],
    [0, -4, thud(70, 0.22)],
    [0.02, -6, jug(0.4, [230, 170], FADE)],
    [0.05, -13, sherds(5, 0.25)],
  ],
  windup: [
    [0, 0, jug(0.24, [190, 330], RISE)],
    [0, -4, creak({ material: CLAY, pitch: 520, seconds: 0.18, slips: [50, 130], shape: RISE })],
    [0, -12, air(0.2, RISE)],
  ],
  strike: [
    [0, 0, knock(CLAY, 200, 0.35, 0.9)],
    [0, -2, thud(55, 0.35)],
    [0.04, -11, sherds(5, 0.2)],
  ],
  voice: [
    [0, 0, jug(0.5, [215, 235, 225], SWELL)],
    [0.45, 0, jug(0.75, [190, 196, 165], SWELL)],
    [0, -13, jug(0.5, [645, 705, 675], SWELL)],
    [0.45, -13, jug(0.75, [570, 588, 495], SWELL)],
    [0, -14, air(1.2, SWELL)],
    [0.4, 0, knock(CLAY, 540, 0.3, 0.95)],
    [0.9, -3, sherds(6, 0.35)],
  ],
  sleep: [
    [0, 0, jug(1.7, [200, 185, 160], BREATH)],
    [0, -8, jug(1.7, [600, 555, 480], BREATH)],
    [0, -12, air(1.7, BREATH)],
  ],
  wake: [
    [0, -3, ratchet(knock(CLAY, 480, 0.09), 0.35, [12, 32])],
    [0.2, 0, jug(0.6, [180, 300, 290], SWELL)],
    [0.2, -17, air(0.6, SWELL)],
    [0, -12, sherds(6, 0.4)],
  ],
  hurt: [
    [0, 0, knock(CLAY, 330, 0.25, 1)],
    [0.03, -5, sherds(10, 0.35)],
    [0.05, -5, jug(0.35, [340, 220], FADE)],
  ],
  death: [
    [0, -1, knock(CLAY, 290, 0.2, 1)],
    [0.05, 0, sherds(55, 0.85)],
    [0.05, -6, jug(0.6, [310, 120], FADE)],
    [0.35, -2, clatter({ material: CLAY, count: 8, seconds: 0.4, pitches: [260, 620], decay: 0.15 })],
    [0.35, -5, thud(66, 0.25)],
    [0.1, -18, grit(1.1)],
  ],
};
