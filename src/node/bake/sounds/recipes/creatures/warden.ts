import { CORD, IRON, STEEL, WOOD } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { creak, knock, noise, ratchet, thud } from '../../synth/sources';
import { crushed } from '../../synth/treatments';
import { BREATH, chain, FADE, flame, planks, RISE, rumble, SWELL, skid, splinters } from '../parts';
import type { Body } from './body';

const rope = (seconds: number, slips: Curve, shape: Curve) =>
  creak({ material: CORD, pitch: 125, seconds, slips, shape, decay: 0.05 });
const axle = (seconds: number, slips: Curve) => creak({ material: IRON, pitch: 560, seconds, slips, shape: SWELL });
const windlass = (seconds: number, rate: Curve) => ratchet(knock(IRON, 235, 0.11, 0.9), seconds, rate);
const oak = (decay: number) => knock(WOOD, 88, decay, 0.85);

/** A siege engine: oak, rope and iron tyres, and a windlass that winds its gun. */
export const WARDEN: Body = {
  loudness: -20,
  move: [
    [0, -6, thud(55, 0.3)],
    [0, 0, oak(0.25)],
    [0, 0, ratchet(knock(WOOD, 240, 0.08, 0.9), 0.34, 15)],
    [0.04, -2, axle(0.38, [330, 560, 400])],
    [0.05, -11, chain(8, 0.28)],
  ],
  bonk: [
    [0, 0, oak(0.45)],
    [0, -2, thud(50, 0.45)],
    [0, -3, knock(IRON, 140, 0.7, 0.9)],
    [0.04, -6, planks(7, 0.35, 170)],
    [0.04, -10, chain(16, 0.4)],
  ],
  windup: [
    [0, 0, rope(0.19, [40, 150], RISE)],
    [0, -2, windlass(0.15, 28)],
  ],
  strike: [
    [0, 0, oak(0.35)],
    [0, -3, thud(46, 0.5)],
    [0.01, -1, splinters(14, 0.15)],
    [0, -3, knock(IRON, 165, 0.5, 0.9)],
  ],
  voice: [
    [0, 0, rope(0.9, [16, 55, 24], SWELL)],
    [0.55, -2, windlass(0.55, 6)],
    [0.3, -9, axle(0.6, [240, 470, 300])],
    [0.9, -11, chain(7, 0.35)],
  ],
  sleep: [
    [0, 0, rope(1.7, [10, 28, 9], BREATH)],
    [1.1, -9, chain(3, 0.4)],
  ],
  wake: [
    [0, -1, windlass(0.55, [7, 22])],
    [0, -3, rope(0.6, [20, 100], SWELL)],
    [0.6, 0, oak(0.3)],
    [0.6, -3, thud(58, 0.3)],
    [0.2, -8, chain(16, 0.5)],
  ],
  charge: [
    [0, 0, windlass(0.6, [11, 36])],
    [0, -1, rope(0.68, [30, 110, 280], RISE)],
    [0.1, -7, flame(0.8, [250, 900, 1900], RISE)],
    [0.66, 0, knock(STEEL, 620, 0.5, 1)],
  ],
  fire: [
    [0, 0, thud(40, 0.9)],
    [0, 0, crushed(rumble(0.7, [1800, 400, 160]), 4)],
    [0, -1, knock(CORD, 55, 1, 0.95)],
    [0, -2, oak(0.4)],
    [0.03, -7, noise({ seconds: 0.6, hertz: [3400, 1300, 600], q: 6, shape: FADE })],
    [0.2, -13, chain(18, 0.5)],
  ],
  glance: [
    [0, 0, knock(IRON, 390, 0.5, 1)],
    [0, -2, knock(WOOD, 190, 0.12, 0.95)],
    [0, -5, thud(85, 0.12)],
    [0.01, -9, skid(1200)],
  ],
  hurt: [
    [0, 0, oak(0.3)],
    [0.02, -2, splinters(22, 0.25)],
    [0.06, -4, rope(0.4, [170, 45], FADE)],
  ],
  death: [
    [0, -1, knock(CORD, 70, 0.8, 1)],
    [0.03, -4, windlass(0.8, [42, 5])],
    [0.05, -3, splinters(36, 0.5)],
    [0.3, 0, planks(20, 0.9, 100)],
    [0.45, 0, thud(44, 0.6)],
    [0.5, -7, chain(26, 0.7)],
    [0.9, -8, ratchet(knock(IRON, 190, 0.25), 0.55, [5, 20])],
  ],
};
