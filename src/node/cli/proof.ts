import type { Level } from '../../core/sim/level';
import { proving } from '../../core/solver/proof';
import type { SearchOptions, Verdict } from '../../core/solver/search';
import { Deadline } from './deadline';
import type { Terminal } from './terminal';

export const DEFAULT_SECONDS = 10;

export type Answer = Verdict | { readonly status: 'unknown'; readonly isLate: true };

/** A deadline whose work shows its progress under a label. */
export const deadlineFor = (label: string, seconds: number, terminal: Terminal): Deadline =>
  new Deadline(seconds, (positions, left) =>
    terminal.progress(`${positions.toLocaleString('en')} positions, ${Math.ceil(left)} s left: ${label}`),
  );

export const prove = (level: Level, options: SearchOptions, deadline: Deadline): Answer =>
  deadline.run(proving(level, options)) ?? { status: 'unknown', isLate: true };

export const whyUnknown = (answer: Answer, seconds: number): string =>
  'isLate' in answer ? `no answer within ${seconds} s` : 'the search reached its limit on memory';
