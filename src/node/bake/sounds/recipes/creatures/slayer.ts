import { BRONZE, CHIME, IRON, WOOD } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { creak, knock, ratchet, reversed, thud } from '../../synth/sources';
import { strings, throat } from '../../synth/voices';
import { BREATH, chain, FADE, flame, pitchOf, RISE, SWELL, skid, squelch, whoosh } from '../parts';
import type { Body } from './body';

const chant = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [[380, 620, 420], [760, 1000, 800], 2600], shape, rasp: 0.15, breath: 0.25 });
const dread = (seconds: number, shape: Curve) =>
  strings({
    seconds,
    pitches: [pitchOf('D', 2), pitchOf('Ab', 2), pitchOf('Eb', 3)],
    shape,
    brightness: [400, 1300, 500],
  });
const whet = (seconds: number, slips: Curve, shape: Curve) =>
  creak({ material: IRON, pitch: 1330, seconds, slips, shape, decay: 0.35 });

/** Dread: a tread in no hurry, a hook that drags, and a choir a tritone apart. */
export const SLAYER: Body = {
  loudness: -21,
  move: [
    [0, 0, thud(60, 0.3)],
    [0, -2, knock(WOOD, 150, 0.1, 0.75)],
    [0.05, -3, whet(0.4, [300, 750, 420], SWELL)],
    [0.02, -4, chain(7, 0.25)],
    [0, -10, dread(0.5, FADE)],
  ],
  bonk: [
    [0, 0, knock(IRON, 215, 0.9, 0.9)],
    [0, -3, thud(60, 0.3)],
    [0.03, -7, chain(14, 0.35)],
    [0.1, -7, chant(0.4, [80, 66], SWELL)],
  ],
  windup: [
    [0, 0, whet(0.19, [600, 2000], RISE)],
    [0, -2, whoosh(0.19, [300, 2400])],
    [0, -4, dread(0.2, RISE)],
  ],
  strike: [
    [0, 0, knock(IRON, 1330, 1.1, 1)],
    [0, 0, thud(42, 0.7)],
    [0.02, -3, squelch(0.3, [2400, 600])],
    [0, -4, dread(1, FADE)],
  ],
  hook: [
    [0, 0, whoosh(0.16, [500, 3200])],
    [0.11, -3, whet(0.3, [1700, 500], FADE)],
    [0.12, -7, chain(9, 0.25)],
  ],
  voice: [
    [0, 0, dread(1.9, SWELL)],
    [0.1, -3, chant(1.6, [73, 73, 69], SWELL)],
    [0.3, -6, chant(1.4, [104, 104, 98], SWELL)],
    [0.4, -10, ratchet(whet(0.28, [500, 1500], SWELL), 0.8, 1.8)],
  ],
  sleep: [
    [0, 0, throat({ seconds: 2, pitch: 45, formants: [480, 900, 2600], shape: BREATH, rasp: 0.6, breath: 0.8 })],
    [0, -6, dread(2, SWELL)],
    [1.2, -13, chain(3, 0.4)],
  ],
  wake: [
    [0, -3, reversed(knock(BRONZE, pitchOf('Ab', 2), 1.5), 0.4)],
    [0.4, 0, knock(BRONZE, pitchOf('Ab', 2), 2.2, 0.8)],
    [0.3, -2, dread(1.4, FADE)],
    [0.4, -6, whet(0.5, [400, 1800], SWELL)],
  ],
  trail: [
    [0, 0, knock(CHIME, pitchOf('Ab', 6), 1.1, 0.85)],
    [0.07, -4, knock(CHIME, pitchOf('D', 6), 1.2, 0.85)],
    [0, -12, flame(0.35, [1500, 4200])],
  ],
  glance: [
    [0, 0, knock(IRON, 1330, 0.8, 1)],
    [0, -5, thud(85, 0.12)],
    [0.01, -5, skid(2100)],
    [0.2, -6, ratchet(chant(0.13, [92, 76], SWELL), 0.4, 6)],
  ],
  hurt: [
    [0, -3, chain(12, 0.3)],
    [0.03, 0, chant(0.5, [130, 85], FADE)],
    [0, -5, dread(0.5, FADE)],
  ],
  death: [
    [0, -1, chant(1.5, [147, 110, 45], FADE)],
    [0.05, -4, chant(1.4, [208, 150, 62], FADE)],
    [0, -4, dread(1.6, FADE)],
    [0.5, -2, thud(52, 0.45)],
    [0.55, -1, ratchet(knock(IRON, 430, 0.35), 0.5, [5, 22])],
    [0.5, -8, chain(24, 0.6)],
  ],
};
