import type { Level } from '../sim/level';
import { begin } from '../sim/step';
import { EXIT } from '../sim/tile';
import { isCleanWin, replaying } from './replay';
import type { SearchOptions, Verdict } from './search';
import { searching } from './searching';
import type { Work } from './work';

/** Searches from the start of a level. A win has been played again, on a fresh state, before it is returned. */
export function* proving(level: Level, options: SearchOptions): Work<Verdict> {
  if (lacksExit(level)) return { status: 'unsolvable' };
  const verdict = yield* searching(begin(level), options);
  if (verdict.status !== 'solved') return verdict;
  const replay = yield* replaying(level, verdict.moves);
  const wins = options.mayBeHurt ? replay.status === 'won' : isCleanWin(replay);
  if (!wins || replay.turns !== verdict.moves.length) throw new Error('The search gave a way that does not win.');
  return verdict;
}

export const lacksExit = ({ goal, tiles }: Level): boolean => goal !== 'plates' && !tiles.some((tile) => tile & EXIT);

export function whyNoWin(level: Level, mayBeHurt = false): string {
  if (lacksExit(level)) return 'it cannot be won, since it has no exit';
  return mayBeHurt || level.hearts === 1 ? 'it cannot be won' : 'it cannot be won without losing a heart';
}
