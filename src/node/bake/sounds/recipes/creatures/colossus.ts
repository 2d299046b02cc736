import { BRONZE, IRON, STEEL, STONE } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { clatter, creak, knock, thud } from '../../synth/sources';
import { throat } from '../../synth/voices';
import { BREATH, crack, embers, FADE, flame, pebbles, rocks, SWELL, skid, steam } from '../parts';
import type { Body } from './body';

const horn = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [150, [330, 520, 380], [700, 1050, 760], 1900], shape, rasp: 0.2, breath: 0.08 });

/** A hollow bronze with a furnace in its chest. */
export const COLOSSUS: Body = {
  loudness: -17,
  move: [
    [0, 0, thud(40, 0.65)],
    [0, -2, knock(BRONZE, 147, 1.5, 0.8)],
    [0, -3, knock(STONE, 210, 0.2, 0.85)],
    [0.1, -7, knock(IRON, 290, 0.3)],
    [0.14, -19, steam(0.42)],
    [0.05, -17, pebbles(10, 0.5)],
  ],
  bonk: [
    [0, -1, knock(BRONZE, 147, 3.2, 0.95)],
    [0, -2, knock(STEEL, 260, 1.8, 1)],
    [0, -4, crack(4200)],
    [0.12, -19, steam(0.7)],
    [0, -3, thud(42, 0.6)],
    [0.1, -12, flame(0.6, [500, 220])],
  ],
  windup: [
    [0, 0, flame(0.3, [220, 1300, 700])],
    [0, -2, horn(0.32, [55, 78], SWELL)],
    [0, -11, steam(0.3)],
  ],
  strike: [
    [0, 1, thud(36, 0.9)],
    [0, -2, knock(BRONZE, 131, 2, 0.9)],
    [0.02, -6, flame(0.7, [1100, 260], [0, 1, 0.6, 0.3, 0.1, 0])],
    [0.06, -9, rocks(14, 0.55)],
  ],
  voice: [
    [0, -1, flame(1.5, [160, 480, 190])],
    [0.1, 0, horn(1.3, [52, 58, 55, 46], SWELL)],
    [0.1, -12, creak({ material: BRONZE, pitch: 147, seconds: 0.9, slips: [14, 42, 18], shape: SWELL, decay: 0.4 })],
    [0.1, -9, embers(22, 1.3)],
    [0.9, -18, steam(0.6)],
  ],
  sleep: [
    [0, 0, flame(2, [130, 330, 150], BREATH)],
    [0.2, -7, embers(12, 1.6)],
    [1, -9, horn(0.9, [41, 37], SWELL)],
  ],
  wake: [
    [0, -2, flame(0.7, [160, 1400, 500])],
    [0.2, 0, horn(1.1, [49, 73, 73, 70], SWELL)],
    [0.2, -7, knock(BRONZE, 147, 1.8, 0.6)],
    [0.9, -15, steam(0.6)],
  ],
  glance: [
    [0, 0, knock(BRONZE, 294, 1.6, 1)],
    [0, -5, thud(70, 0.15)],
    [0.01, -8, skid(1400)],
  ],
  hurt: [
    [0, -1, knock(BRONZE, 165, 1.3, 0.95)],
    [0.05, -2, horn(0.55, [92, 66], FADE)],
    [0.05, -9, steam(0.6)],
  ],
  death: [
    [0, -3, horn(1.3, [82, 60, 28], FADE)],
    [0.05, -9, steam(1.7)],
    [0.55, 0, knock(BRONZE, 98, 2.8, 0.95)],
    [0.55, 0, thud(36, 0.9)],
    [0.6, -4, clatter({ material: BRONZE, count: 7, seconds: 0.8, pitches: [160, 480], decay: 0.6 })],
    [0.6, -10, embers(24, 1.2)],
  ],
};
