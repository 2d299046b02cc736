import type { Recipes } from '../recipe';
import { bubbles } from '../synth/liquids';
import { CORD, IRON, STEEL, STONE, WOOD } from '../synth/materials';
import { knock, noise, ratchet, thud } from '../synth/sources';
import { crushed } from '../synth/treatments';
import { cloth, crack, embers, FADE, grit, mail, pebbles, rocks, rumble, STEADY, SWELL, steam, whoosh } from './parts';

const fuse = (seconds: number) => noise({ seconds, hertz: [5200, 6400, 4800], q: 1.2, grain: 150, shape: STEADY });

export const WEAPONS: Recipes = {
  swing: {
    loudness: -24,
    room: 'near',
    takes: 3,
    layers: [
      [0, -12, cloth(0.14)],
      [0.01, 0, noise({ seconds: 0.24, hertz: [350, 900, 1900, 800, 400], q: 2.6, shape: [0, 0.3, 1, 0.3, 0] })],
      [0.04, -9, noise({ seconds: 0.2, hertz: [2600, 4600, 2400], q: 7, shape: SWELL })],
      [0.03, -5, noise({ seconds: 0.2, hertz: [130, 260, 120], q: 1.5, shape: SWELL })],
      [0.02, -20, mail(4, 0.12)],
    ],
  },
  shoot: {
    loudness: -19,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, -6, knock(STEEL, 1400, 0.04)],
      [0.012, 0, knock(CORD, 98, 0.4, 0.9)],
      [0.012, -2, knock(WOOD, 210, 0.1, 0.9)],
      [0.012, -3, thud(85, 0.15)],
      [0.02, -7, noise({ seconds: 0.26, hertz: [5200, 2600, 1500], q: 5, shape: FADE })],
      [0.3, -15, ratchet(knock(IRON, 900, 0.03), 0.16, 26)],
    ],
  },
  throw: {
    loudness: -25,
    room: 'near',
    layers: [
      [0, -3, crack(5200)],
      [0, -6, cloth(0.18)],
      [0.03, -9, fuse(0.4)],
      [0.07, 0, whoosh(0.24, [260, 800, 500])],
    ],
  },
  land: {
    loudness: -23,
    room: 'chamber',
    layers: [
      [0, -2, thud(90, 0.14)],
      [0, 0, knock(IRON, 290, 0.14, 0.7)],
      [0.13, -5, ratchet(knock(IRON, 310, 0.07, 0.6), 0.2, [9, 28])],
      [0, -5, knock(STONE, 330, 0.06)],
      [0, -17, fuse(0.45)],
    ],
  },
  'tick-bomb': {
    loudness: -24,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, -3, fuse(0.5)],
      [0, 0, embers(16, 0.45)],
      [0, -10, noise({ seconds: 0.45, hertz: [900, 1500], grain: 30, shape: SWELL })],
    ],
  },
  blast: {
    loudness: -11,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, 0, crushed(crack(2600), 4)],
      [0, 0, thud(38, 1.2)],
      [0, 0, crushed(rumble(1.1, [1300, 260, 120]), 4)],
      [0.04, -4, rumble(2.2, [240, 70])],
      [0.25, -11, rocks(20, 0.9)],
      [0.3, -16, pebbles(40, 1.3)],
      [0.1, -21, grit(1.8)],
    ],
  },
  fizzle: {
    loudness: -25,
    room: 'chamber',
    layers: [
      [0, 0, steam(0.6)],
      [0, -3, bubbles({ count: 7, seconds: 0.4, pitches: [260, 800], decay: 0.1 })],
      [0.05, -6, embers(9, 0.4)],
    ],
  },
};
