import type { Level } from '../../core/sim/level';
import { begin } from '../../core/sim/step';
import { EXIT as EXIT_TILE } from '../../core/sim/tile';
import { isCleanWin, replaying } from '../../core/solver/replay';
import type { SearchOptions, Verdict } from '../../core/solver/search';
import { searching } from '../../core/solver/searching';
import type { Work } from '../../core/solver/work';
import { Deadline } from './deadline';
import type { Terminal } from './terminal';

export type Answer = Verdict | { readonly status: 'unknown'; readonly isLate: true };

/** A deadline whose work shows its progress under a label. */
export const deadlineFor = (label: string, seconds: number, terminal: Terminal): Deadline =>
  new Deadline(seconds, (positions, left) =>
    terminal.progress(`${positions.toLocaleString('en')} positions, ${Math.ceil(left)} s left: ${label}`),
  );

/** Searches from the start of a level. A win has been played again, on a fresh state, before it is returned. */
export const prove = (level: Level, options: SearchOptions, deadline: Deadline): Answer =>
  deadline.run(proving(level, options)) ?? { status: 'unknown', isLate: true };

function* proving(level: Level, options: SearchOptions): Work<Verdict> {
  if (lacksExit(level)) return { status: 'unsolvable' };
  const verdict = yield* searching(begin(level), options);
  if (verdict.status !== 'solved') return verdict;
  const replay = yield* replaying(level, verdict.moves);
  const wins = options.mayBeHurt ? replay.status === 'won' : isCleanWin(replay);
  if (!wins || replay.turns !== verdict.moves.length) throw new Error('The search gave a way that does not win.');
  return verdict;
}

export const lacksExit = ({ goal, tiles }: Level): boolean =>
  goal !== 'plates' && !tiles.some((tile) => tile & EXIT_TILE);

export function whyNoWin(level: Level, mayBeHurt = false): string {
  if (lacksExit(level)) return 'it cannot be won, since it has no exit';
  return mayBeHurt || level.hearts === 1 ? 'it cannot be won' : 'it cannot be won without losing a heart';
}

export const whyUnknown = (answer: Answer, seconds: number): string =>
  'isLate' in answer ? `no answer within ${seconds} s` : 'the search reached its limit on memory';
