import * as v from 'valibot';
import type { RecordKind } from './shelf';

/** Levels go by their built-in names, so that renumbering them spoils nothing. */
export interface Progress {
  /** The level that Continue starts. */
  current?: string;
  /** The fewest turns in which each level has been won. */
  best: Record<string, number>;
  /** The kinds of creature that have been seen. */
  met: string[];
}

export const PROGRESS: RecordKind<Progress> = {
  name: 'progress',
  schema: v.looseObject({
    current: v.optional(v.string()),
    best: v.optional(v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))), {}),
    met: v.optional(v.array(v.string()), []),
  }),
};

export const withWin = (progress: Progress, level: string, turns: number, next?: string): Progress => ({
  ...progress,
  current: next ?? level,
  best: { ...progress.best, [level]: Math.min(turns, progress.best[level] ?? turns) },
});

export const withMet = (progress: Progress, kinds: readonly string[]): Progress => ({
  ...progress,
  met: [...new Set([...progress.met, ...kinds])],
});

/** The better of each score, and every kind met in either. */
export const merged = (ours: Progress, theirs: Progress): Progress => ({
  ...Object.entries(theirs.best).reduce(
    (progress, [level, turns]) => withWin(progress, level, turns),
    withMet({ ...theirs, ...ours }, theirs.met),
  ),
  current: theirs.current ?? ours.current,
});

/** How many of the campaign's levels may be chosen: all up to the one after the last that was won. */
export function reachedCount({ current, best }: Progress, campaign: readonly string[]): number {
  const afterLastWin = campaign.findLastIndex((level) => level in best) + 1;
  return Math.min(campaign.length, Math.max(afterLastWin, campaign.indexOf(current ?? '')) + 1);
}
