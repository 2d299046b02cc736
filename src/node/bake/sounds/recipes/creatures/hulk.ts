import { IRON, STONE } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { knock, thud } from '../../synth/sources';
import { throat } from '../../synth/voices';
import { BREATH, crack, FADE, grinding, grit, pebbles, RISE, rocks, rumble, SWELL } from '../parts';
import type { Body } from './body';

const cavern = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [[190, 340, 220], [520, 700, 480], 1400], shape, rasp: 1, breath: 0.2 });

/** Boulders that grind on each other. */
export const HULK: Body = {
  loudness: -19,
  move: [
    [0, 0, thud(52, 0.42)],
    [0, 1, knock(STONE, 190, 0.2, 0.8)],
    [0.02, -4, grinding(0.26, [520, 280], SWELL)],
    [0.09, -3, rocks(4, 0.1)],
    [0.04, -8, pebbles(12, 0.4)],
    [0, -10, grit(0.5)],
  ],
  bonk: [
    [0, 0, knock(STONE, 175, 0.3, 0.95)],
    [0, -1, thud(48, 0.55)],
    [0, -2, crack(2800)],
    [0.05, -9, pebbles(22, 0.65)],
    [0.16, -8, cavern(0.42, [68, 42], SWELL)],
  ],
  windup: [
    [0, 0, cavern(0.3, [48, 82], SWELL)],
    [0, -5, grinding(0.2, [350, 1300], RISE)],
    [0, -12, pebbles(6, 0.15)],
  ],
  strike: [
    [0, 0, thud(44, 0.6)],
    [0, -1, knock(STONE, 150, 0.22)],
    [0.05, -8, rocks(12, 0.4)],
  ],
  voice: [
    [0, 0, cavern(1.2, [38, 54, 46, 32], SWELL)],
    [0.05, -9, grinding(1.1, [380, 760, 300], SWELL)],
    [0.35, -13, pebbles(12, 0.8)],
  ],
  sleep: [
    [0, 0, cavern(1.9, [24, 30, 20], BREATH)],
    [1, -14, pebbles(5, 0.6)],
  ],
  wake: [
    [0, -3, grinding(0.5, [250, 900], SWELL)],
    [0.05, -6, rocks(10, 0.5)],
    [0.2, 0, cavern(0.9, [40, 84, 70, 50], SWELL)],
  ],
  glance: [
    [0, 0, knock(STONE, 420, 0.12, 1)],
    [0, -4, knock(IRON, 1250, 0.4, 1)],
    [0, -5, thud(75, 0.14)],
    [0.02, -9, pebbles(8, 0.3)],
  ],
  hurt: [
    [0, 0, knock(STONE, 210, 0.2, 0.95)],
    [0.05, -2, cavern(0.5, [92, 55], FADE)],
    [0.05, -6, rocks(8, 0.4)],
  ],
  death: [
    [0, -3, cavern(1.1, [88, 50, 22], FADE)],
    [0.2, 0, rocks(44, 1.2)],
    [0.45, 0, thud(42, 0.8)],
    [0.3, -6, rumble(1.5, [500, 140])],
    [0.4, -11, pebbles(40, 1.3)],
  ],
};
