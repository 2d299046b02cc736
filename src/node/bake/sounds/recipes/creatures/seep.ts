import { bubbles } from '../../synth/liquids';
import { DRUMSKIN } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { creak, thud } from '../../synth/sources';
import { muffled } from '../../synth/treatments';
import { BREATH, FADE, grit, PUFF, pebbles, RISE, SWELL, squelch, steam } from '../parts';
import type { Body } from './body';

const tar = (count: number, seconds: number) =>
  bubbles({ count, seconds, pitches: [95, 290], decay: 0.22, climb: 3.5, shape: [0.8, 1, 0.6] });
const ooze = (seconds: number, hertz: Curve, shape: Curve) => muffled(squelch(seconds, hertz, shape), 900);
const tack = (seconds: number, slips: Curve, shape: Curve) =>
  creak({ material: DRUMSKIN, pitch: 640, seconds, slips, shape, decay: 0.015 });

/** Tar behind the stones: slow, fat bubbles, and mortar that gives. */
export const SEEP: Body = {
  loudness: -24,
  move: [
    [0, 0, ooze(0.38, [220, 480, 260], SWELL)],
    [0.04, -2, tar(3, 0.25)],
    [0.1, -10, grit(0.4)],
    [0.05, -5, tack(0.3, [30, 70], SWELL)],
  ],
  bonk: [
    [0, -2, thud(62, 0.25)],
    [0, 0, ooze(0.3, [600, 220], PUFF)],
    [0.05, -2, tar(3, 0.2)],
    [0.04, -15, pebbles(6, 0.3)],
  ],
  windup: [
    [0, 0, tack(0.19, [50, 240], RISE)],
    [0, -2, ooze(0.19, [250, 900], RISE)],
  ],
  strike: [
    [0, 0, squelch(0.25, [1200, 300])],
    [0.05, -4, tar(3, 0.2)],
    [0.14, -7, tack(0.3, [150, 30], FADE)],
  ],
  voice: [
    [0, 0, tar(9, 1.1)],
    [0, -4, ooze(1.3, [170, 380, 200], SWELL)],
    [0.3, -2, tack(0.7, [18, 50, 14], SWELL)],
    [0.5, -10, grit(0.7)],
  ],
  sleep: [
    [0.2, 0, tar(2, 1.2)],
    [0, -4, ooze(1.6, [240, 400, 220], BREATH)],
    [0.9, -3, tack(0.4, 16, SWELL)],
    [0.9, -10, grit(0.6)],
  ],
  wake: [
    [0, 0, tar(14, 0.6)],
    [0, -3, ooze(0.7, [180, 700], SWELL)],
    [0.2, -6, tack(0.45, [25, 140], SWELL)],
    [0.1, -4, pebbles(12, 0.5)],
  ],
  hurt: [
    [0, 0, ooze(0.3, [850, 260], PUFF)],
    [0.03, -2, tar(5, 0.25)],
    [0.05, -6, tack(0.25, [200, 50], FADE)],
  ],
  death: [
    [0, 0, tar(18, 0.8)],
    [0, -2, ooze(1.1, [900, 350, 140], FADE)],
    [0.05, -13, steam(0.9)],
    [0.75, -3, squelch(0.2, [800, 350])],
  ],
};
