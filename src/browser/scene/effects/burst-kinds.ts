import { GOLD, PORTAL, SHOT, SPARK } from './palette';
import type { Tint } from './quads';
import { FIRE, type Speck } from './sprites';

export interface Burst {
  readonly speck: Speck;
  readonly count: number;
  readonly seconds: number;
  /** In cells: where it starts, how far it flies outward and up or down, and how far it falls. */
  readonly height: number;
  readonly reach: number;
  readonly spread: number;
  readonly fall: number;
  /** At its start and its end. */
  readonly radius: readonly [number, number];
  readonly tint: Tint;
  readonly strength: number;
  readonly cover: number;
  /** How brightly it lights the room at first. */
  readonly light?: number;
}

const STILL = { count: 1, height: 0.5, reach: 0, spread: 0, fall: 0, cover: 0, tint: SPARK };
const FLYING = { ...STILL, reach: 0.65, spread: 0.7, fall: 0.45 };
const STONE: Tint = [0.46, 0.41, 0.35];

export const FLASH: Burst = { ...STILL, speck: 'glow', seconds: 0.2, radius: [0.3, 0.55], strength: 1.1, light: 1 };
export const GLINT: Burst = { ...STILL, speck: 'star', seconds: 0.2, radius: [0.3, 0.1], strength: 1.4, light: 1 };
export const SPARKS: Burst = { ...FLYING, speck: 'glow', count: 22, seconds: 0.5, radius: [0.022, 0.01], strength: 4 };
export const CHIPS: Burst = {
  ...FLYING,
  ...{ speck: 'chip', count: 16, seconds: 0.7, fall: 0.9, radius: [0.022, 0.016], tint: STONE, strength: 5 },
};
export const DUST: Burst = {
  ...{ speck: 'puff', count: 7, seconds: 0.9, height: 0.06, reach: 0.6, spread: 0.08, fall: -0.12 },
  ...{ radius: [0.1, 0.26], tint: [0.33, 0.28, 0.23], strength: 0.45, cover: 1 },
};
export const CLOUD: Burst = {
  ...DUST,
  ...{ count: 10, seconds: 1.3, height: 0.65, reach: 0.75, spread: 1, fall: 0.25, radius: [0.28, 0.5], strength: 0.9 },
};
export const SPRAY: Burst = {
  ...SPARKS,
  ...{ count: 18, height: 0, reach: 0.4, spread: 0.7, fall: 0.3, tint: [0.5, 0.7, 0.8], strength: 1.6 },
};
export const SHIMMER: Burst = {
  ...{ ...FLYING, speck: 'star', count: 26, seconds: 0.8, height: 0.3, reach: 0.7, spread: 0.7, fall: -0.6 },
  ...{ radius: [0.06, 0.02], tint: PORTAL, strength: 1.8, light: 1.8 },
};
export const TWINKLE: Burst = { ...SHIMMER, count: 14, seconds: 0.6, radius: [0.035, 0.01], tint: GOLD, light: 0.5 };

/** These two start at the roof. */
export const ROOF_FALL: Burst = { ...CHIPS, count: 9, seconds: 0.85, reach: 0.55, spread: 0.6, radius: [0.035, 0.035] };
export const ROOF_DUST: Burst = { ...DUST, count: 4, seconds: 1.5, spread: 0.5, radius: [0.12, 0.3], strength: 0.4 };

export const BLAST: readonly Burst[] = [
  {
    ...CLOUD,
    count: 9,
    seconds: 2,
    reach: 1.1,
    fall: -0.7,
    radius: [0.3, 0.7],
    tint: [0.24, 0.22, 0.2],
    strength: 1.5,
  },
  {
    ...CLOUD,
    speck: 'fireball',
    count: 12,
    seconds: 0.7,
    height: 0.42,
    reach: 1.15,
    spread: 0.8,
    fall: -0.4,
    radius: [0.36, 0.6],
    strength: 1.5,
  },
  { ...FLASH, seconds: 0.6, radius: [1.3, 0.8], tint: FIRE, light: 22 },
  { ...SPARKS, count: 40, seconds: 0.9, reach: 2.2, spread: 2, fall: 0.9 },
  { ...CHIPS, count: 20, seconds: 0.9, reach: 1.9, spread: 1.8, fall: 1.4 },
];
export const MUZZLE: Burst = { ...FLASH, seconds: 0.45, radius: [0.8, 0.3], tint: SHOT, light: 10 };

/** A spray of drops in a mist. */
export const ichor = (tint: Tint): Burst[] => [
  { ...DUST, count: 4, seconds: 0.45, height: 0.45, reach: 0.2, spread: 0.25, fall: 0.1, radius: [0.06, 0.16], tint },
  { ...CHIPS, count: 22, reach: 0.5, radius: [0.016, 0.01], tint },
];
