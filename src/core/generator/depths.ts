import type { ThemeName } from '../content/themes';

/** From the top down. */
export const STRATA = ['crypt', 'cistern', 'ruin', 'forge'] as const satisfies readonly ThemeName[];
export type Stratum = (typeof STRATA)[number];

export const FLOORS_A_STRATUM = 4;
export const MAX_DEPTH = STRATA.length * FLOORS_A_STRATUM;

export const stratumAt = (depth: number): Stratum => STRATA[Math.floor((depth - 1) / FLOORS_A_STRATUM)];
export const endsInLair = (depth: number): boolean => depth % FLOORS_A_STRATUM === 0;

/** What the obstacles of sixteen rooms may cost together. */
export const budgetAt = (depth: number): number => 13 + 3 * depth;
