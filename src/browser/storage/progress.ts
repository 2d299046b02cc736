import * as v from 'valibot';
import { isBetter, type Result } from '../../core/formats/saves/result';
import type { RecordKind } from './shelf';

/** Levels go by their built-in names, so that renumbering them spoils nothing. */
export interface Progress {
  /** The level that Continue starts. */
  current?: string;
  /** The fewest turns in which each level has been won. */
  best: Record<string, number>;
  /** The most relics that have been carried out of each level in one win. */
  relics: Record<string, number>;
  /** As `best`, for levels of campaign files, by the fingerprint of their text. */
  customBest?: Record<string, number>;
  /** The kinds of creature that have been seen. */
  met: string[];
  /** The chapters whose story has been shown, from 0. */
  told: number[];
  /** The best result in each mode of generated floors. */
  runs: Record<string, Result>;
}

/** How many levels a player who is stuck may pass over. */
const SKIPS = 2;

const BY_LEVEL = v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0)));
const COUNTS = v.optional(BY_LEVEL, {});

const RESULT = v.object({
  seed: v.string(),
  floors: v.number(),
  turns: v.number(),
  gold: v.number(),
  relics: v.number(),
});

export const PROGRESS: RecordKind<Progress> = {
  name: 'progress',
  schema: v.looseObject({
    current: v.optional(v.string()),
    best: COUNTS,
    relics: COUNTS,
    customBest: v.optional(BY_LEVEL),
    met: v.optional(v.array(v.string()), []),
    told: v.optional(v.array(v.number()), []),
    runs: v.optional(v.record(v.string(), RESULT), {}),
  }),
};

interface Win {
  readonly turns: number;
  readonly relics: number;
}

export const withWin = (progress: Progress, level: string, { turns, relics }: Win, next?: string): Progress => ({
  ...progress,
  current: next ?? level,
  best: { ...progress.best, [level]: Math.min(turns, progress.best[level] ?? turns) },
  relics: { ...progress.relics, [level]: Math.max(relics, progress.relics[level] ?? 0) },
});

export function withCustomWins(progress: Progress, wins: Record<string, number>): Progress {
  const better = Object.entries(wins).filter(([key, turns]) => turns < (progress.customBest?.[key] ?? Infinity));
  return { ...progress, customBest: { ...progress.customBest, ...Object.fromEntries(better) } };
}

export const withMet = (progress: Progress, kinds: readonly string[]): Progress => ({
  ...progress,
  met: [...new Set([...progress.met, ...kinds])],
});

export const withTold = (progress: Progress, chapters: readonly number[]): Progress => ({
  ...progress,
  told: [...new Set([...progress.told, ...chapters])],
});

export const withResult = (progress: Progress, mode: string, result: Result): Progress =>
  isBetter(result, progress.runs[mode]) ? { ...progress, runs: { ...progress.runs, [mode]: result } } : progress;

/** The better of each score, and all that was met or told in either. */
export const merged = (ours: Progress, theirs: Progress): Progress => ({
  ...Object.entries(theirs.best).reduce(
    (progress, [level, turns]) => withWin(progress, level, { turns, relics: theirs.relics[level] ?? 0 }),
    withTold(withMet({ ...theirs, ...ours }, theirs.met), theirs.told),
  ),
  customBest: theirs.customBest ? withCustomWins(ours, theirs.customBest).customBest : ours.customBest,
  current: theirs.current ?? ours.current,
  runs: Object.entries(theirs.runs).reduce((progress, [mode, result]) => withResult(progress, mode, result), ours).runs,
});

/** How many of the campaign's levels may be chosen: all up to the one after the last that was won, and the skips. */
export function reachedCount({ current, best }: Progress, campaign: readonly string[]): number {
  const afterLastWin = campaign.findLastIndex((level) => level in best) + 1;
  return Math.min(campaign.length, Math.max(afterLastWin + SKIPS, campaign.indexOf(current ?? '')) + 1);
}
