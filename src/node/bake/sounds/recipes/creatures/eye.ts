import { bubble } from '../../synth/liquids';
import { DRUMSKIN } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { knock, noise, ratchet } from '../../synth/sources';
import { fluttering } from '../../synth/treatments';
import { throat } from '../../synth/voices';
import { BREATH, crack, FADE, RISE, SWELL, splash, squelch } from '../parts';
import type { Body } from './body';

const blink = bubble(1500, 0.035, -0.6);
const ruff = (seconds: number, rate: Curve, shape: Curve) =>
  fluttering(noise({ seconds, hertz: [520, 900, 600], q: 0.8, shape }), rate);
const keen = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [[1700, 2200], 3300, 5200], shape, rasp: 0.25, breath: 0.12 });

/** A wet lid, a ruff that beats the air like a moth, and a thin keening. */
export const EYE: Body = {
  loudness: -25,
  move: [
    [0, 0, ruff(0.3, [19, 25], SWELL)],
    [0.18, -6, blink],
    [0.05, -21, keen(0.2, [950, 1100], SWELL)],
  ],
  bonk: [
    [0, 0, knock(DRUMSKIN, 230, 0.16, 0.6)],
    [0.03, -4, ruff(0.3, 32, FADE)],
    [0.03, -7, keen(0.16, [1300, 900], SWELL)],
  ],
  windup: [
    [0, 0, keen(0.19, [750, 1400], RISE)],
    [0, -2, ruff(0.19, [25, 45], RISE)],
  ],
  strike: [
    [0, 0, ratchet(crack(3200), 0.1, 30)],
    [0.02, -7, keen(0.2, [1500, 1100], FADE)],
  ],
  voice: [
    [0, 0, blink],
    [0.16, -1, blink],
    [0.25, -4, keen(0.8, [880, 1010, 860, 1060, 900], SWELL)],
    [0.1, -5, ruff(1, 16, SWELL)],
  ],
  sleep: [
    [0, 0, ruff(1.4, 8, BREATH)],
    [0.2, -15, keen(1.1, [720, 690], SWELL)],
    [1.3, -3, blink],
  ],
  wake: [
    [0, -2, blink],
    [0.03, 0, keen(0.65, [700, 1650, 1500, 1550], SWELL)],
    [0.03, -4, ruff(0.6, [18, 40], SWELL)],
  ],
  hurt: [
    [0, -2, squelch(0.14, [2600, 1100])],
    [0.03, -3, keen(0.3, [1800, 1200], FADE)],
  ],
  death: [
    [0, 0, bubble(240, 0.16, 3)],
    [0.02, -3, splash(0.3, 2200)],
    [0.03, -5, keen(0.65, [1900, 1100, 400], FADE)],
    [0.1, -7, ruff(0.6, [36, 6], FADE)],
    [0.5, -5, squelch(0.2, [1100, 500])],
  ],
};
