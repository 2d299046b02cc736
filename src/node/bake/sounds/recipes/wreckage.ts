import type { Recipes } from '../recipe';
import { STONE, WOOD } from '../synth/materials';
import { creak, knock, thud } from '../synth/sources';
import { crack, grit, pebbles, planks, RISE, rocks, rumble, splinters } from './parts';

export const WRECKAGE: Recipes = {
  fill: {
    loudness: -18,
    room: 'chamber',
    layers: [
      [0, 0, thud(52, 0.5)],
      [0, -1, knock(WOOD, 92, 0.32, 0.65)],
      [0.11, -8, knock(WOOD, 118, 0.2, 0.6)],
      [0.02, -10, planks(6, 0.3, 200)],
      [0.05, -15, pebbles(14, 0.7)],
      [0.03, -22, grit(1)],
    ],
  },
  'smash-brick': {
    loudness: -14,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, 0, thud(46, 0.7)],
      [0, -1, crack(2400)],
      [0, -2, knock(STONE, 140, 0.2)],
      [0.01, -6, rumble(1.2, [700, 180])],
      [0.07, -1, rocks(38, 0.85)],
      [0.05, -9, pebbles(55, 1.15)],
      [0.04, -17, grit(1.5)],
    ],
  },
  'smash-timber': {
    loudness: -15,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, -2, thud(58, 0.4)],
      [0, -1, knock(WOOD, 105, 0.25)],
      [0, -4, creak({ material: WOOD, pitch: 290, seconds: 0.09, slips: [70, 240], shape: RISE, decay: 0.03 })],
      [0.06, 1, crack(3200)],
      [0.06, -3, splinters(40, 0.3)],
      [0.2, -4, planks(13, 0.6, 130)],
    ],
  },
  'smash-crate': {
    loudness: -17,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, -6, thud(80, 0.22)],
      [0, -1, knock(WOOD, 175, 0.18)],
      [0.01, 0, crack(3800)],
      [0.01, -4, splinters(40, 0.3)],
      [0.1, -4, planks(15, 0.45, 270)],
    ],
  },
};
