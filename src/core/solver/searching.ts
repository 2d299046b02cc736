import type { State } from '../sim/state';
import { Search, type SearchOptions, type Verdict } from './search';
import type { Work } from './work';

export interface Budget {
  /** The turns that one search may play before it answers `unknown`. By default, any number. */
  readonly maxSteps?: number;
}

const STEPS_A_SLICE = 200;

/** A search as a job. */
export function* searching(from: Pick<State, 'level' | 'words'>, options: SearchOptions & Budget = {}): Work<Verdict> {
  const { maxSteps = Number.POSITIVE_INFINITY } = options;
  const search = new Search(from, options);
  while (search.tally.steps < maxSteps) {
    const verdict = search.run(Math.min(STEPS_A_SLICE, maxSteps - search.tally.steps));
    if (verdict) return verdict;
    yield search.tally.positions;
  }
  return { status: 'unknown' };
}
