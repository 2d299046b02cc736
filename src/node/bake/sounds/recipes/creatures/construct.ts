import { BRONZE, CORD, IRON, STEEL, WOOD } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { clatter, creak, knock, ratchet, thud } from '../../synth/sources';
import { fluttering } from '../../synth/treatments';
import { FADE, RISE, STEADY, SWELL } from '../parts';
import type { Body } from './body';

const cog = knock(STEEL, 1750, 0.025, 1);
const whirr = (seconds: number, slips: Curve, shape: Curve) =>
  creak({ material: CORD, pitch: 410, seconds, slips, shape, decay: 0.02 });
const bell = (pitch: number) => knock(BRONZE, pitch, 0.7, 1);
const spring = (pitch: number, decay: number) => fluttering(knock(CORD, pitch, decay, 0.95), [26, 12]);

/** Clockwork: an escapement, a mainspring and a small bell. */
export const CONSTRUCT: Body = {
  loudness: -24,
  move: [
    [0, -6, whirr(0.2, [190, 330, 220], SWELL)],
    [0, 0, ratchet(knock(IRON, 820, 0.07), 0.2, 13)],
    [0.02, -6, ratchet(cog, 0.2, 45)],
    [0, -9, thud(125, 0.08)],
  ],
  bonk: [
    [0, 0, knock(IRON, 480, 0.35, 1)],
    [0, -5, thud(110, 0.1)],
    [0.02, -2, spring(150, 0.7)],
    [0.02, -6, bell(1170)],
  ],
  windup: [
    [0, 0, ratchet(cog, 0.16, [40, 110])],
    [0, -3, whirr(0.18, [250, 800], RISE)],
  ],
  strike: [
    [0, -2, knock(STEEL, 1500, 0.3, 1)],
    [0.06, -2, knock(STEEL, 1900, 0.35, 1)],
    [0, -5, spring(210, 0.4)],
  ],
  voice: [
    [0, 0, ratchet(knock(IRON, 1250, 0.05), 1, 5)],
    [0.1, -2, ratchet(knock(WOOD, 720, 0.05), 0.9, 5)],
    [0.3, -10, whirr(0.45, [210, 420, 400, 180], STEADY)],
    [0.85, -4, bell(1170)],
  ],
  sleep: [
    [0, 0, ratchet(knock(IRON, 1250, 0.05), 1.3, 1.7)],
    [0.3, -2, ratchet(knock(WOOD, 720, 0.05), 1.1, 1.7)],
    [0, -19, whirr(1.4, 55, SWELL)],
  ],
  wake: [
    [0, -2, ratchet(cog, 0.4, [12, 70])],
    [0, -5, whirr(0.5, [80, 560], RISE)],
    [0.42, 0, ratchet(bell(1170), 0.2, 18)],
  ],
  hurt: [
    [0, 0, knock(IRON, 560, 0.3, 1)],
    [0.03, -2, spring(190, 0.55)],
    [0.08, -7, ratchet(cog, 0.25, [80, 25])],
  ],
  death: [
    [0, -1, spring(120, 1)],
    [0.02, -6, whirr(1, [800, 260, 25], FADE)],
    [0.05, -6, ratchet(cog, 1, [70, 16, 4])],
    [0.3, 0, clatter({ material: STEEL, count: 22, seconds: 0.6, pitches: [600, 2800], decay: 0.15 })],
    [0.35, -5, thud(90, 0.18)],
    [1.1, -7, bell(1100)],
  ],
};
