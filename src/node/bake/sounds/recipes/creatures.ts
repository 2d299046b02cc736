import type { CreatureName } from '../../../../core/content/creatures';
import type { Layer, Recipe, Recipes } from '../recipe';
import { BRONZE, IRON, STEEL, STONE } from '../synth/materials';
import type { Curve } from '../synth/signal';
import { clatter, creak, knock, noise, thud } from '../synth/sources';
import { throat } from '../synth/voices';
import { crack, flame, grinding, grit, mail, pebbles, RISE, rocks, SWELL, whoosh } from './parts';

/** What every creature does: how loud that is against its step, and how many takes keep it from wearing thin. */
const ACTS = {
  move: { louder: 0, takes: 3 },
  bonk: { louder: 5, takes: 1 },
  windup: { louder: 1, takes: 1 },
  strike: { louder: 5, takes: 1 },
  voice: { louder: -2, takes: 2 },
};
type Act = keyof typeof ACTS;

/** Every act needs some treble, by which the ear tells behind from ahead. */
type Body = { readonly loudness: number } & Readonly<Record<Act, readonly Layer[]>>;

/** The player's side of any blow that lands. */
const WOUND: Layer[] = [
  [0, -1, thud(72, 0.3)],
  [0, -3, crack(1900)],
  [
    0.07,
    -10,
    throat({ seconds: 0.22, pitch: [165, 110], formants: [620, 1150, 2500], shape: SWELL, rasp: 0.4, breath: 0.45 }),
  ],
];

const helm = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [[420, 640, 480], [1250, 1050], 2700, 5200], shape, rasp: 0.5, breath: 0.7 });
const cavern = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [[190, 340, 220], [520, 700, 480], 1400], shape, rasp: 1, breath: 0.2 });
const horn = (seconds: number, pitch: Curve, shape: Curve) =>
  throat({ seconds, pitch, formants: [150, [330, 520, 380], [700, 1050, 760], 1900], shape, rasp: 0.2, breath: 0.08 });
const steam = (seconds: number) => noise({ seconds, hertz: [6000, 3800], q: 1.4, shape: [0, 1, 0.5, 0.25, 0.1, 0] });
const embers = (count: number, seconds: number) =>
  clatter({ material: STONE, count, seconds, pitches: [1800, 5000], decay: 0.008, shape: [0.5, 1, 0.4] });

const BODIES: Record<CreatureName, Body> = {
  // An empty suit of plate, with something breathing in the helm.
  chaser: {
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
    strike: [...WOUND, [0, -2, knock(STEEL, 830, 0.8, 1)], [0.02, -11, mail(10, 0.2)]],
    voice: [
      [0, 0, helm(1, [82, 98, 66], [0, 0.5, 0.15, 1, 0.8, 0.4, 0])],
      [0.1, -13, creak({ material: STEEL, pitch: 520, seconds: 0.6, slips: [25, 90, 40], shape: SWELL, decay: 0.12 })],
      [0.55, -14, mail(7, 0.3)],
    ],
  },
  // Boulders that grind on each other.
  hulk: {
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
    strike: [...WOUND, [0, 0, thud(44, 0.6)], [0, -1, knock(STONE, 150, 0.22)], [0.05, -8, rocks(12, 0.4)]],
    voice: [
      [0, 0, cavern(1.2, [38, 54, 46, 32], SWELL)],
      [0.05, -9, grinding(1.1, [380, 760, 300], SWELL)],
      [0.35, -13, pebbles(12, 0.8)],
    ],
  },
  // A hollow bronze with a furnace in its chest.
  colossus: {
    loudness: -17,
    move: [
      [0, 0, thud(40, 0.65)],
      [0, -2, knock(BRONZE, 147, 1.5, 0.8)],
      [0, -3, knock(STONE, 210, 0.2, 0.85)],
      [0.1, -7, knock(IRON, 290, 0.3)],
      [0.14, -19, steam(0.42)],
      [0.05, -17, pebbles(10, 0.5)],
    ],
    bonk: [
      [0, -1, knock(BRONZE, 147, 3.2, 0.95)],
      [0, -2, knock(STEEL, 260, 1.8, 1)],
      [0, -4, crack(4200)],
      [0.12, -19, steam(0.7)],
      [0, -3, thud(42, 0.6)],
      [0.1, -12, flame(0.6, [500, 220])],
    ],
    windup: [
      [0, 0, flame(0.3, [220, 1300, 700])],
      [0, -2, horn(0.32, [55, 78], SWELL)],
      [0, -11, steam(0.3)],
    ],
    strike: [
      ...WOUND,
      [0, 1, thud(36, 0.9)],
      [0, -2, knock(BRONZE, 131, 2, 0.9)],
      [0.02, -6, flame(0.7, [1100, 260], [0, 1, 0.6, 0.3, 0.1, 0])],
      [0.06, -9, rocks(14, 0.55)],
    ],
    voice: [
      [0, -1, flame(1.5, [160, 480, 190])],
      [0.1, 0, horn(1.3, [52, 58, 55, 46], SWELL)],
      [0.1, -12, creak({ material: BRONZE, pitch: 147, seconds: 0.9, slips: [14, 42, 18], shape: SWELL, decay: 0.4 })],
      [0.1, -9, embers(22, 1.3)],
      [0.9, -18, steam(0.6)],
    ],
  },
};

export const CREATURE_SOUNDS: Recipes = Object.fromEntries(
  Object.entries(BODIES).flatMap(([creature, body]) =>
    Object.entries(ACTS).map(([act, { louder, takes }]): [string, Recipe] => [
      `${act}-${creature}`,
      { loudness: body.loudness + louder, room: 'chamber', takes, layers: body[act as Act] },
    ]),
  ),
);
