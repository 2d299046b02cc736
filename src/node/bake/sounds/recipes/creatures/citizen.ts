import { WOOD } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { knock, noise, thud } from '../../synth/sources';
import { fluttering } from '../../synth/treatments';
import { speech, throat } from '../../synth/voices';
import { cloth, PUFF, planks, SWELL } from '../parts';
import type { Body } from './body';

const mutter = (seconds: number, pitch: Curve) =>
  speech({ seconds, pitch, shape: [0.8, 1, 0.5], rasp: 0.3, breath: 0.25 });
const hum = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [[520, 300], 1200, 2500], shape, rasp: 0.3, breath: 0.3 });
const shuffle = noise({ seconds: 0.16, hertz: [700, 1500], q: 0.8, grain: 160, shape: SWELL });

/** An old man in slippers, who talks to himself under a rattling ladder. */
export const CITIZEN: Body = {
  loudness: -28,
  move: [
    [0, 0, shuffle],
    [0.16, -3, shuffle],
    [0.1, -5, thud(105, 0.07)],
    [0.12, -6, planks(2, 0.12, 420)],
  ],
  bonk: [
    [0, -2, thud(100, 0.12)],
    [0, -1, planks(6, 0.25, 300)],
    [0.06, 0, hum(0.2, [190, 130], PUFF)],
    [0.32, -4, mutter(0.4, [150, 115])],
  ],
  voice: [
    [0, 0, mutter(1.2, [135, 150, 118, 128, 100])],
    [0.5, -17, cloth(0.4)],
  ],
  sleep: [
    [0, 0, fluttering(hum(0.75, [62, 74], SWELL), 27)],
    [0.95, -9, noise({ seconds: 0.65, hertz: [1900, 1250], q: 14, shape: SWELL })],
  ],
  wake: [
    [0, -2, fluttering(hum(0.2, 85, SWELL), 30)],
    [0.28, 0, hum(0.28, [125, 135, 210], SWELL)],
    [0.1, -9, planks(4, 0.25, 380)],
  ],
  glance: [
    [0, 0, knock(WOOD, 310, 0.12, 0.95)],
    [0, -5, thud(105, 0.1)],
    [0.1, -1, mutter(0.55, [230, 200, 150])],
  ],
};
