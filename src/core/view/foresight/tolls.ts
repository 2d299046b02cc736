import { type Command, DRINK, WAIT } from '../../sim/command';
import type { Direction } from '../../sim/direction';
import type { Forecast } from './forecast';

/** The commands that lead to no other cell, so that no mark in view could speak for them. */
export const DEEDS = ['wait', 'use', 'sword', 'bomb', 'crossbow', 'drink'] as const;
export type Deed = (typeof DEEDS)[number];

export const WARNINGS = ['danger', 'mystery', 'pending'] as const;
export type Warning = (typeof WARNINGS)[number];

/** One warning, and the deeds that it is for. */
export interface Toll {
  readonly warning: Warning;
  /** None for `pending`, which speaks for every deed that is not listed. */
  readonly deeds: readonly Deed[];
}

export const commandFor = (deed: Deed, direction: Direction): Command =>
  deed === 'wait' ? WAIT : deed === 'drink' ? DRINK : { verb: deed, direction };

/** The deeds that are not known to be harmless, for a player who faces one way. */
export function tollsOf(facing: Direction, forecast: (command: Command) => Forecast): Toll[] {
  const verdicts = DEEDS.map((deed) => forecast(commandFor(deed, facing)).verdict);
  return WARNINGS.filter((warning) => verdicts.includes(warning)).map((warning) => ({
    warning,
    deeds: warning === 'pending' ? [] : DEEDS.filter((_, i) => verdicts[i] === warning),
  }));
}
