import type { CreatureName } from '../../../core/content/creatures';
import type { Cue, CueKind } from '../../../core/view/cue';
import {
  BLAST,
  type Burst,
  CHIPS,
  CLOUD,
  DUST,
  FLASH,
  GLINT,
  ichor,
  MUZZLE,
  ROOF_DUST,
  ROOF_FALL,
  SHIMMER,
  SPARKS,
  SPRAY,
  TWINKLE,
} from './burst-kinds';
import { GAZE, SHOT } from './palette';

/** What the cue's place is like. */
export interface Surroundings {
  readonly isWater: boolean;
  readonly roofHeight: number;
}

const OF_STONE = [CHIPS, { ...DUST, count: 4, height: 0.45, reach: 0.3 }];
const OF_METAL = [SPARKS, { ...CHIPS, count: 8, tint: [0.42, 0.44, 0.48] } as const];
const BLOOD = ichor([0.55, 0.06, 0.05]);
const SAP = ichor([0.32, 0.5, 0.1]);
const BILE = ichor([0.75, 0.68, 0.16]);
const INK = ichor([0.3, 0.12, 0.42]);

/** What a wound knocks out of each kind. */
const WOUNDS: Record<CreatureName, readonly Burst[]> = {
  ...{ hulk: OF_STONE, colossus: OF_STONE, golem: OF_STONE },
  ...{ chaser: OF_METAL, construct: OF_METAL, slayer: OF_METAL, warden: OF_METAL },
  ...{ brain: BLOOD, eye: BLOOD, gazer: BLOOD, citizen: BLOOD, serpent: BLOOD },
  ...{ ivy: SAP, clinger: SAP, skipper: SAP, roach: BILE, hive: BILE, seep: INK, kraken: INK },
};

const widened = (burst: Burst, by: number): Burst => ({
  ...burst,
  reach: burst.reach * by,
  count: Math.round(burst.count * Math.sqrt(by)),
  radius: [burst.radius[0] * by ** 0.35, burst.radius[1] * by ** 0.35],
});

/** A heavy body shakes grit from the roof. */
const shaken = (weight: number, { roofHeight: height }: Surroundings): Burst[] =>
  [
    { ...ROOF_FALL, height, fall: height * 1.3, seconds: 0.5 + 0.2 * Math.sqrt(height) },
    { ...ROOF_DUST, height: height - 0.2, fall: height * 0.4 },
  ].map((burst) => widened(burst, weight));

const wound = ({ subject }: Cue): Burst[] => [
  ...WOUNDS[subject as CreatureName],
  { ...GLINT, radius: [0.16, 0.06], light: 0.25 },
];
const stir = (_: Cue, { isWater }: Surroundings): Burst[] => [isWater ? SPRAY : DUST];

const RECIPES: Partial<Record<CueKind, (cue: Cue, around: Surroundings) => readonly Burst[]>> = {
  move({ weight }, around) {
    if (weight < 2) return around.isWater ? [{ ...SPRAY, count: 6 }] : [];
    return [widened(DUST, weight * 0.9), ...(weight > 2 ? shaken(weight, around) : [])];
  },
  bonk: ({ weight }, around) => [FLASH, SPARKS, ...(weight > 1 ? shaken(weight, around) : [])],
  smash: () => [CLOUD, CHIPS],
  fill: stir,
  spawn: stir,
  fall: stir,
  land: (cue, around) => stir(cue, around).map((burst) => widened(burst, 0.5)),
  fizzle: () => [{ ...DUST, count: 4, reach: 0.2, fall: -0.6, tint: [0.45, 0.48, 0.5] }],
  push: () => [widened(DUST, 0.7)],
  'door-close': () => [widened(DUST, 0.7)],
  secret: () => [
    { ...CLOUD, seconds: 1.7, reach: 0.9, strength: 0.4 },
    { ...CHIPS, height: 1.1, seconds: 1, fall: 1.6, reach: 0.8 },
    widened(DUST, 1.6),
  ],
  spikes: () => [{ ...SPARKS, count: 10, height: 0.1, reach: 0.4, fall: 0.1 }],
  unlock: () => [TWINKLE],
  take: () => [TWINKLE],
  drink: () => [{ ...TWINKLE, tint: [1, 0.4, 0.35], light: 1 }],
  teleport: () => [SHIMMER],
  blast: (_, around) => [...BLAST, ...shaken(2, around)],
  beam: () => [{ ...GLINT, height: 0.62, seconds: 0.6, tint: GAZE, light: 2.5 }],
  charge: () => [{ ...SHIMMER, height: 0.6, tint: SHOT }],
  fire: () => [MUZZLE],
  glance: () => [GLINT, { ...SPARKS, count: 30 }],
  hurt: wound,
  death: (cue, around) => [...wound(cue), ...stir(cue, around)].map((burst) => widened(burst, 0.5 + cue.weight * 0.8)),
};

export const burstsOf = (cue: Cue, around: () => Surroundings): readonly Burst[] =>
  RECIPES[cue.kind]?.(cue, around()) ?? [];
