import { bubbles } from '../../synth/liquids';
import type { Curve } from '../../synth/signal';
import { noise, thud } from '../../synth/sources';
import { crushed } from '../../synth/treatments';
import { throat } from '../../synth/voices';
import { droplets, FADE, SWELL, splash, squelch, whoosh } from '../parts';
import type { Body } from './body';

const song = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({
    seconds,
    pitch,
    formants: [
      [240, 480, 300],
      [620, 940, 560],
    ],
    shape,
    rasp: 0.08,
    breath: 0.03,
  });
const depths = (count: number, seconds: number) =>
  bubbles({ count, seconds, pitches: [180, 720], decay: 0.11, climb: 0.8 });
const surge = (seconds: number) => noise({ seconds, hertz: [280, 950, 420], q: 0.9, grain: 24, shape: SWELL });

/** A whale's song from under the water, and arms that heave it aside. */
export const KRAKEN: Body = {
  loudness: -22,
  move: [
    [0, 0, surge(0.45)],
    [0.08, -4, depths(9, 0.35)],
    [0.2, -11, droplets(6, 0.3)],
  ],
  spawn: [
    [0, -3, depths(16, 0.3)],
    [0.05, -1, surge(0.4)],
    [0.22, 0, splash(0.5, 1500)],
    [0.35, -7, droplets(18, 0.55)],
  ],
  bonk: [
    [0, 0, thud(68, 0.2)],
    [0, -1, splash(0.4, 1000)],
    [0.04, -5, depths(8, 0.3)],
  ],
  windup: [
    [0, 0, surge(0.22)],
    [0, -3, whoosh(0.19, [250, 1200])],
    [0, -7, droplets(7, 0.18)],
  ],
  strike: [
    [0, 0, thud(50, 0.4)],
    [0, 0, crushed(squelch(0.15, [1500, 600]), 3)],
    [0.02, -3, splash(0.55, 1400)],
    [0.15, -10, droplets(16, 0.5)],
  ],
  voice: [
    [0, 0, song(1.7, [95, 150, 235, 215, 120], SWELL)],
    [0.1, -3, depths(20, 1.5)],
    [0, -10, surge(1.6)],
    [0.3, -9, droplets(14, 1.3)],
    [0.2, -9, splash(0.9, 2600)],
  ],
  sleep: [
    [0, -4, surge(1.7)],
    [0.7, 0, depths(12, 0.9)],
    [0.9, -9, droplets(5, 0.8)],
    [0, -6, song(1.2, [72, 84, 66], SWELL)],
  ],
  wake: [
    [0, -3, depths(30, 0.7)],
    [0, -3, surge(1)],
    [0.25, 0, song(1.1, [80, 190, 290, 260], SWELL)],
    [0.5, -7, splash(0.7, 1600)],
  ],
  hurt: [
    [0, -3, squelch(0.2, [1100, 400])],
    [0.04, 0, song(0.55, [330, 380, 210], FADE)],
    [0.05, -5, splash(0.45, 1300)],
  ],
  death: [
    [0, 0, song(1.8, [300, 360, 170, 55], FADE)],
    [0.35, -1, splash(0.9, 900)],
    [0.35, -2, thud(44, 0.6)],
    [0.5, -4, depths(40, 1.5)],
    [0.5, -11, droplets(20, 0.9)],
  ],
};
