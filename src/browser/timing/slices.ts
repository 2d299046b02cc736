import type { Work } from '../../core/solver/work';
import { timeBudget } from './time-budget';

const SLICE_MS = 20;

/** Runs a job, with frames drawn and messages heard between its slices. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (;;) {
    for (const isInSlice = timeBudget(SLICE_MS); isInSlice(); ) {
      const { done, value } = work.next();
      if (done) return value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
}

/** The same job, except that it gives nothing once time has run out or it is no longer wanted. */
export function* limited<Result>(work: Work<Result>, ms: number, isWanted: () => boolean): Work<Result | undefined> {
  for (const hasTime = timeBudget(ms); isWanted() && hasTime(); ) {
    const { done, value } = work.next();
    if (done) return value;
    yield value;
  }
  return undefined;
}
