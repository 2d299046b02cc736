import type { Layer } from '../../recipe';
import { shimmer } from '../../synth/drones';
import type { Curve } from '../../synth/signal';
import { reversed, thud } from '../../synth/sources';
import { speech } from '../../synth/voices';
import { FADE, SWELL, squelch } from '../parts';
import type { Body } from './body';

const whisper = (seconds: number, shape: Curve) => speech({ seconds, pitch: 90, shape, rasp: 0.1, breath: 0.97 });
const thought = (seconds: number, pitch: Curve, shape: Curve) => shimmer({ seconds, pitch, shape }, Math.SQRT2, 1.2);
const pulse = (at: number, level: number): Layer[] => [
  [at, level, thud(58, 0.24)],
  [at + 0.2, level - 3, thud(70, 0.2)],
  [at, level - 11, squelch(0.3, [350, 650])],
];

/** A slow pulse, and whispers that seem to be meant for you. */
export const BRAIN: Body = {
  loudness: -22,
  voice: [
    ...pulse(0, 0),
    ...pulse(0.8, -1),
    [0.1, -2, whisper(1.2, [0.5, 1, 0.6])],
    [0.25, -8, whisper(1.1, [0.5, 1, 0.6])],
    [0, -20, thought(1.5, 147, SWELL)],
  ],
  sleep: [...pulse(0, 0), ...pulse(1.2, -2), [0.4, -5, whisper(0.6, [0.6, 1, 0.4])]],
  wake: [
    ...pulse(0, -2),
    ...pulse(0.42, 0),
    [0, -2, reversed(whisper(0.8, 1), 0.8)],
    [0.1, -6, thought(1, [110, 147, 294], SWELL)],
  ],
  hurt: [
    [0, -1, squelch(0.25, [1300, 450])],
    [0.03, -4, thought(0.5, [1100, 780], FADE)],
    [0.05, -5, whisper(0.35, [1, 0.5])],
  ],
  death: [
    [0, 0, squelch(0.5, [1500, 300])],
    [0.03, -4, thought(1.3, [1250, 500, 70], FADE)],
    [0.05, -3, whisper(1.1, [1, 0.5, 0.1])],
    [0.1, -5, whisper(1, [1, 0.5, 0.1])],
    ...pulse(0.7, -4),
    [1.5, -9, thud(52, 0.3)],
  ],
};
