import { shimmer } from '../../synth/drones';
import { CHITIN, GLASS } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { knock, noise, thud } from '../../synth/sources';
import { fluttering } from '../../synth/treatments';
import { BREATH, FADE, RISE, SWELL, shards, squelch } from '../parts';
import type { Body } from './body';

const sing = (seconds: number, pitch: Curve, shape: Curve, harshness: Curve = 0.5) =>
  shimmer({ seconds, pitch, shape }, 2.32, harshness);
const crystal = (pitch: number, decay: number) => knock(GLASS, pitch, decay, 0.9);
const foot = (seconds: number) => squelch(seconds, [500, 850, 600], SWELL);

/** A crystal that sings like a wet glass, on a snail's foot. */
export const GAZER: Body = {
  loudness: -25,
  move: [
    [0, 0, foot(0.32)],
    [0.03, -7, sing(0.35, [660, 700], SWELL)],
    [0.2, -5, crystal(2090, 0.3)],
  ],
  bonk: [
    [0, 0, crystal(700, 0.9)],
    [0, -3, knock(CHITIN, 330, 0.08)],
    [0, -5, thud(95, 0.12)],
  ],
  windup: [
    [0, 0, sing(0.19, [700, 1250], RISE, [0.5, 2])],
    [0, -6, foot(0.18)],
  ],
  strike: [
    [0, -1, crystal(930, 0.6)],
    [0, -5, fluttering(sing(0.25, [1250, 600], FADE, 3), 60)],
  ],
  voice: [
    [0, 0, sing(1.3, 698, SWELL)],
    [0.35, -5, sing(1, 988, SWELL)],
    [0, -9, foot(0.5)],
    [0.3, -11, crystal(2790, 0.5)],
  ],
  sleep: [
    [0, 0, sing(1.7, 349, BREATH)],
    [0.8, -8, foot(0.6)],
    [0.9, -5, crystal(2790, 0.6)],
  ],
  wake: [
    [0, -2, sing(0.6, [349, 698, 698], SWELL, [0.2, 1.5])],
    [0.28, 0, crystal(1397, 0.9)],
    [0, -7, foot(0.3)],
  ],
  beam: [
    [0, 0, fluttering(sing(0.9, [1500, 1397, 1397, 1380], FADE, [3, 1]), 31)],
    [0, -2, shimmer({ seconds: 0.9, pitch: 87, shape: FADE }, 2, 4)],
    [0, -2, crystal(2090, 0.9)],
    [0, -4, thud(80, 0.2)],
    [0, -10, noise({ seconds: 0.8, hertz: [7000, 4500], q: 3, grain: 200, shape: FADE })],
  ],
  hurt: [
    [0, 0, crystal(1320, 0.35)],
    [0.02, -6, shards(7, 0.25)],
    [0.03, -5, sing(0.4, [990, 800], FADE, 2)],
  ],
  death: [
    [0, 0, shards(50, 0.75)],
    [0, -2, crystal(1100, 0.4)],
    [0.02, -5, sing(1, [1050, 520, 120], FADE, [3, 0.5])],
    [0.45, -6, foot(0.4)],
  ],
};
