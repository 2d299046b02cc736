import type { Recipes } from '../recipe';
import { shimmer } from '../synth/drones';
import { GLASS, IRON, STEEL, STONE, WOOD } from '../synth/materials';
import { clatter, creak, knock, noise, ratchet, thud } from '../synth/sources';
import { muffled } from '../synth/treatments';
import { chain, chime, FADE, grinding, grit, pebbles, pitchOf, RISE, rocks, SWELL, shards, whoosh } from './parts';

const hinge = (seconds: number, slips: number[]) => creak({ material: IRON, pitch: 480, seconds, slips, shape: SWELL });

/** What the floor and the walls hide. */
export const TRAPS: Recipes = {
  spikes: {
    loudness: -19,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, -7, knock(IRON, 700, 0.04)],
      [0.02, -4, noise({ seconds: 0.08, hertz: [2500, 7500], q: 3, shape: RISE })],
      [0.07, 0, clatter({ material: STEEL, count: 6, seconds: 0.04, pitches: [900, 1900], decay: 0.5 })],
      [0.07, -2, thud(80, 0.18)],
      [0.38, -14, creak({ material: STEEL, pitch: 1100, seconds: 0.2, slips: [700, 250], shape: SWELL })],
    ],
  },
  'door-open-trapdoor': {
    loudness: -19,
    room: 'chamber',
    layers: [
      [0, -3, knock(IRON, 420, 0.1)],
      [0.03, -7, hinge(0.2, [120, 420])],
      [0.2, 0, knock(WOOD, 98, 0.35)],
      [0.2, -2, thud(60, 0.35)],
      [0.34, -8, knock(WOOD, 104, 0.25, 0.6)],
      [0.1, -11, noise({ seconds: 0.9, hertz: [260, 170], q: 6, shape: SWELL })],
      [0.3, -19, pebbles(8, 0.6)],
    ],
  },
  'door-close-trapdoor': {
    loudness: -20,
    room: 'chamber',
    layers: [
      [0, -8, hinge(0.22, [380, 110])],
      [0, -11, chain(12, 0.22)],
      [0.21, 0, knock(WOOD, 140, 0.2)],
      [0.21, -3, thud(75, 0.2)],
      [0.28, -5, knock(IRON, 520, 0.12)],
    ],
  },
  fall: {
    loudness: -19,
    room: 'chamber',
    layers: [
      [0, -7, grinding(0.16, [1300, 600])],
      [0.02, -12, pebbles(10, 0.5)],
      [0.05, -7, noise({ seconds: 0.75, hertz: [1500, 650, 300], q: 4, shape: FADE })],
      [0.8, 0, thud(44, 0.7)],
      [0.8, -2, muffled(rocks(16, 0.5), 700)],
    ],
  },
  secret: {
    loudness: -19,
    room: 'chamber',
    layers: [
      [0, -3, knock(STONE, 260, 0.1)],
      [0.03, -7, ratchet(knock(STONE, 130, 0.1, 0.6), 0.6, 15)],
      [0.03, -2, grinding(0.7, [240, 480, 400, 260])],
      [0.1, -16, grit(1.1)],
      [0.7, -1, thud(50, 0.45)],
      [0.7, -15, pebbles(10, 0.5)],
      [0.55, -12, chime('F', 5, 1)],
      [0.7, -12, chime('A', 5, 1)],
      [0.85, -11, chime('E', 6, 1.3)],
    ],
  },
  teleport: {
    loudness: -21,
    room: 'chamber',
    layers: [
      [0, -2, shimmer({ seconds: 0.22, pitch: [150, 300, 1170], shape: RISE }, 1.5, [1, 3])],
      [0, -3, whoosh(0.22, [400, 5000])],
      [0.19, -3, thud(70, 0.25)],
      [0.19, -5, knock(GLASS, pitchOf('D', 6), 0.9)],
      [0.19, -5, shimmer({ seconds: 0.7, pitch: pitchOf('A', 4), shape: FADE }, 2, [2.5, 0])],
      [0.21, -10, shards(14, 0.5)],
    ],
  },
};
