import { swarm } from '../../synth/drones';
import { bubble } from '../../synth/liquids';
import { CHITIN, DRUMSKIN } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { clatter, knock, noise, thud } from '../../synth/sources';
import { muffled } from '../../synth/treatments';
import { BREATH, FADE, PUFF, RISE, SWELL, squelch } from '../parts';
import type { Body } from './body';

const wings = (seconds: number, pitch: Curve, shape: Curve) => swarm({ seconds, pitch, shape }, 9);
const paper = (seconds: number) => noise({ seconds, hertz: [1500, 2800], q: 0.8, grain: 210, shape: PUFF });
const husk = knock(DRUMSKIN, 150, 0.14, 0.65);

/** A paper nest with a thousand wings in it. */
export const HIVE: Body = {
  loudness: -22,
  spawn: [
    [0, -3, wings(0.6, [170, 250, 190], SWELL)],
    [0.03, -2, paper(0.25)],
    [0.1, -3, squelch(0.2, [600, 1700], RISE)],
    [0.28, 0, bubble(230, 0.12, 2)],
    [0.32, -6, clatter({ material: CHITIN, count: 8, seconds: 0.2, pitches: [1300, 3600], decay: 0.018 })],
  ],
  voice: [
    [0, 0, wings(1.7, [165, 195, 170], SWELL)],
    [0.3, -10, swarm({ seconds: 0.9, pitch: [270, 300, 230], shape: SWELL }, 1)],
    [0.6, -16, paper(0.4)],
  ],
  sleep: [
    [0, 0, muffled(wings(1.8, [112, 124, 108], BREATH), 1100)],
    [1, -17, paper(0.3)],
  ],
  wake: [
    [0, 0, wings(1.1, [115, 230, 270, 240], SWELL)],
    [0, -7, paper(0.5)],
  ],
  hurt: [
    [0, -1, husk],
    [0, -2, paper(0.2)],
    [0.03, -1, wings(0.7, [320, 290, 210], FADE)],
  ],
  death: [
    [0, -1, husk],
    [0, 0, paper(0.7)],
    [0.03, -1, wings(1.7, [350, 280, 170, 80], FADE)],
    [0.4, -3, thud(62, 0.3)],
    [0.4, -4, squelch(0.45, [1100, 350])],
  ],
};
