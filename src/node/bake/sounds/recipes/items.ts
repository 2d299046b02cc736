import type { ItemName } from '../../../../core/content/items';
import type { Layer, Recipe, Recipes } from '../recipe';
import { bubble, bubbles } from '../synth/liquids';
import { BRONZE, CORD, GLASS, IRON, STEEL, WOOD } from '../synth/materials';
import { clatter, creak, knock, noise, ratchet, reversed, thud } from '../synth/sources';
import { strings } from '../synth/voices';
import { chime, cloth, FADE, pitchOf, RISE, SWELL, squelch } from './parts';

const taken = (loudness: number, ...layers: Layer[]): Recipe => ({
  loudness,
  room: 'near',
  layers: [[0, -13, cloth(0.2)], ...layers],
});
const coins = clatter({ material: IRON, count: 22, seconds: 0.38, pitches: [2300, 4300], decay: 0.22 });
const slosh = bubbles({ count: 9, seconds: 0.3, pitches: [450, 1100], decay: 0.07 });

const TAKEN: Record<ItemName, Recipe> = {
  sword: taken(
    -21,
    [0, -3, creak({ material: STEEL, pitch: 1500, seconds: 0.3, slips: [700, 2200], shape: RISE, decay: 0.3 })],
    [0, -7, noise({ seconds: 0.32, hertz: [2400, 7000], q: 3, shape: RISE })],
    [0.27, 0, knock(IRON, pitchOf('D', 6), 1.2, 0.95)],
    [0.27, -8, thud(95, 0.1)],
  ),
  bombs: taken(
    -24,
    [0, 0, clatter({ material: IRON, count: 5, seconds: 0.24, pitches: [240, 420], decay: 0.12 })],
    [0.22, -4, thud(85, 0.14)],
  ),
  crossbow: taken(
    -22,
    [0, -2, knock(WOOD, 190, 0.1)],
    [0.06, -4, ratchet(knock(IRON, 900, 0.04), 0.24, 24)],
    [0.06, -9, creak({ material: WOOD, pitch: 300, seconds: 0.26, slips: [50, 160], shape: RISE })],
    [0.33, 0, knock(CORD, pitchOf('D', 3), 0.5)],
  ),
  bolts: taken(
    -25,
    [0, 0, clatter({ material: WOOD, count: 14, seconds: 0.26, pitches: [650, 1500], decay: 0.07 })],
    [0.2, -7, knock(STEEL, 2400, 0.12)],
  ),
  potion: taken(
    -24,
    [0, 0, knock(GLASS, pitchOf('A', 6), 0.4)],
    [0.04, -2, slosh],
    [0.13, -6, knock(GLASS, 2350, 0.3)],
  ),
  key: taken(
    -23,
    [0, -3, clatter({ material: IRON, count: 5, seconds: 0.16, pitches: [1100, 2000], decay: 0.2 })],
    [0.16, 0, knock(IRON, pitchOf('A', 5), 0.8, 0.9)],
    [0.16, -8, chime('D', 5, 0.8)],
  ),
  gold: { ...taken(-23, [0, 0, coins], [0.3, -12, thud(120, 0.08)]), takes: 2 },
  relic: {
    loudness: -19,
    room: 'hall',
    layers: [
      [0, -5, reversed(knock(GLASS, pitchOf('A', 5), 1), 0.2)],
      [0.2, -3, knock(BRONZE, pitchOf('D', 4), 2, 0.7)],
      [0.2, -2, chime('A', 5, 1.5)],
      [0.34, -3, chime('D', 6, 1.5)],
      [0.48, -4, chime('E', 6, 1.6)],
      [0.1, -5, strings({ seconds: 1.5, pitches: [pitchOf('D', 4), pitchOf('A', 4)], shape: SWELL, brightness: 2200 })],
    ],
  },
};

export const ITEMS: Recipes = {
  ...Object.fromEntries(Object.entries(TAKEN).map(([item, recipe]) => [`take-${item}`, recipe])),
  drink: {
    loudness: -23,
    room: 'near',
    layers: [
      [0, 0, bubble(520, 0.07, 0.5)],
      [0, -7, knock(GLASS, 1500, 0.15)],
      [0.1, -9, slosh],
      [0.16, -1, ratchet(bubble(170, 0.16, 3), 0.42, 5.5)],
      [0.15, -10, ratchet(squelch(0.09, [500, 1100]), 0.42, 5.5)],
      [0.68, -11, noise({ seconds: 0.4, hertz: [1250, 900], q: 2.5, shape: FADE })],
      [0.6, -11, chime('A', 4, 0.9)],
      [0.72, -11, chime('D', 5, 1)],
    ],
  },
};
