import type { Work } from '../../core/solver/work';
import { timeBudget } from './time-budget';

const SLICE_MS = 30;

/** Runs a job in a worker, which hears its messages between slices. Gives nothing if time runs out or it is unwanted. */
export async function runInSlices<Result>(
  work: Work<Result>,
  ms: number,
  isWanted: () => boolean,
): Promise<Result | undefined> {
  for (const hasTime = timeBudget(ms); isWanted() && hasTime(); ) {
    for (const isInSlice = timeBudget(SLICE_MS); isInSlice(); ) {
      const { done, value } = work.next();
      if (done) return value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return undefined;
}
