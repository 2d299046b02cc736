import { STEEL } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { clatter, creak, knock, ratchet, thud } from '../../synth/sources';
import { throat } from '../../synth/voices';
import { BREATH, FADE, grit, mail, RISE, SWELL, skid, whoosh } from '../parts';
import type { Body } from './body';

const helm = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [[420, 640, 480], [1250, 1050], 2700, 5200], shape, rasp: 0.5, breath: 0.7 });

/** An empty suit of plate, with something breathing in the helm. */
export const CHASER: Body = {
  loudness: -22,
  move: [
    [0, -3, thud(88, 0.14)],
    [0, 0, knock(STEEL, 410, 0.22)],
    [0.01, -8, mail(12, 0.17)],
    [0.075, -6, knock(STEEL, 690, 0.18)],
    [0.01, -16, grit(0.18)],
  ],
  bonk: [
    [0, 0, knock(STEEL, 335, 1.6, 0.95)],
    [0.006, -4, knock(STEEL, 520, 1.2, 0.95)],
    [0, -4, thud(90, 0.18)],
    [0.05, -11, mail(18, 0.35)],
    [0.24, -11, knock(STEEL, 410, 0.13)],
  ],
  windup: [
    [0, -3, creak({ material: STEEL, pitch: 1250, seconds: 0.15, slips: [500, 1400], shape: RISE, decay: 0.2 })],
    [0, 0, whoosh(0.19, [600, 3200])],
    [0, -3, helm(0.2, [120, 175], RISE)],
  ],
  strike: [
    [0, -2, knock(STEEL, 830, 0.8, 1)],
    [0.02, -11, mail(10, 0.2)],
  ],
  voice: [
    [0, 0, helm(1, [82, 98, 66], [0, 0.5, 0.15, 1, 0.8, 0.4, 0])],
    [0.1, -13, creak({ material: STEEL, pitch: 520, seconds: 0.6, slips: [25, 90, 40], shape: SWELL, decay: 0.12 })],
    [0.55, -14, mail(7, 0.3)],
  ],
  sleep: [
    [0, 0, helm(1.6, [58, 50], BREATH)],
    [0.9, -15, mail(4, 0.3)],
  ],
  wake: [
    [0, -3, mail(16, 0.25)],
    [0.03, 0, helm(0.6, [80, 160, 130], SWELL)],
    [0.3, -1, knock(STEEL, 335, 0.6)],
    [0.3, -5, thud(88, 0.14)],
  ],
  glance: [
    [0, 0, knock(STEEL, 960, 0.9, 1)],
    [0, -5, thud(105, 0.1)],
    [0.01, -6, skid(1700)],
  ],
  hurt: [
    [0, 0, knock(STEEL, 380, 0.5, 0.95)],
    [0.04, -3, helm(0.38, [190, 110], FADE)],
    [0.04, -9, mail(14, 0.3)],
  ],
  death: [
    [0, -2, knock(STEEL, 335, 0.8, 0.95)],
    [0.04, -4, helm(0.8, [170, 90, 45], FADE)],
    [0.25, 0, clatter({ material: STEEL, count: 14, seconds: 0.7, pitches: [260, 900], decay: 0.3 })],
    [0.42, -3, thud(70, 0.3)],
    [0.2, -10, mail(24, 0.7)],
    [0.85, -11, ratchet(knock(STEEL, 610, 0.12), 0.45, [8, 34])],
  ],
};
