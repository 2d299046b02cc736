import type { Layer, Recipes } from '../recipe';
import { IRON, STEEL, STONE, WOOD } from '../synth/materials';
import { creak, knock, noise, ratchet, thud } from '../synth/sources';
import { boot, chain, cloth, grinding, grit, mail, PUFF, pebbles, rocks, SWELL } from './parts';

export const PLAYER: Recipes = {
  'footstep-cross': {
    loudness: -27,
    room: 'near',
    takes: 3,
    layers: [...boot(310), [0, -9, knock(IRON, 520, 0.25, 0.7)]],
  },
  'footstep-low-roof': {
    loudness: -28,
    room: 'crawlway',
    takes: 3,
    layers: [...boot(180), [0, -11, cloth(0.22)], [0.03, -11, grit(0.3)]],
  },
  'footstep-exit': { loudness: -27, room: 'chamber', layers: [...boot(200), [0, -6, knock(STONE, 130, 0.25, 0.4)]] },
  'footstep-rough': {
    loudness: -26,
    room: 'near',
    takes: 3,
    layers: [
      [0, -5, thud(85, 0.11)],
      [0, -1, grinding(0.2, [1500, 2600, 1300], PUFF)],
      [0, 0, pebbles(26, 0.24)],
      [0.03, -4, rocks(4, 0.16)],
      [0.02, -11, grit(0.35)],
    ],
  },
  'footstep-spikes': {
    loudness: -27,
    room: 'near',
    layers: [...boot(280), [0, -3, knock(STEEL, 340, 0.2, 0.7)], [0.02, -13, chain(5, 0.1)]],
  },
  'footstep-trapdoor': {
    loudness: -25,
    room: 'chamber',
    takes: 2,
    layers: [
      [0, -4, thud(80, 0.16)],
      [0, 0, knock(WOOD, 125, 0.24, 0.65)],
      [0.055, -6, knock(WOOD, 190, 0.12, 0.7)],
      [0.06, -9, creak({ material: WOOD, pitch: 330, seconds: 0.22, slips: [50, 130, 70], shape: SWELL })],
      [0.02, -17, chain(3, 0.08)],
    ],
  },
  'footstep-stairs': {
    loudness: -26,
    room: 'chamber',
    layers: [230, 205, 180].flatMap((slab, stair) =>
      boot(slab).map(([at, level, source]): Layer => [at + 0.19 * stair, level - 3 * stair, source]),
    ),
  },
  bump: {
    loudness: -25,
    room: 'near',
    takes: 2,
    layers: [
      [0, -16, cloth(0.1)],
      [0.03, 0, thud(78, 0.2)],
      [0.03, -3, knock(STONE, 190, 0.07, 0.35)],
      [0.04, -22, mail(4, 0.08)],
      [0.06, -24, grit(0.3)],
    ],
  },
  refusal: {
    loudness: -30,
    room: 'near',
    layers: [
      [0, 0, knock(WOOD, 210, 0.08, 0.45)],
      [0.09, -3, knock(WOOD, 165, 0.1, 0.4)],
      [0, -17, cloth(0.16)],
    ],
  },
  'refusal-locked': {
    loudness: -23,
    room: 'chamber',
    layers: [
      [0, 0, ratchet(knock(IRON, 270, 0.12), 0.26, 11)],
      [0.015, -4, ratchet(knock(STEEL, 900, 0.07), 0.26, 15)],
      [0, -5, thud(90, 0.12)],
      [0.03, -9, chain(10, 0.32)],
    ],
  },
  wait: {
    loudness: -33,
    room: 'near',
    takes: 2,
    layers: [
      [0, -3, cloth(0.26)],
      [0.02, 0, noise({ seconds: 0.36, hertz: [900, 620], q: 2.2, shape: SWELL })],
      [0.08, -14, mail(3, 0.12)],
      [0, -5, thud(70, 0.12)],
    ],
  },
};
