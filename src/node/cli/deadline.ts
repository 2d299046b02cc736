import { createContext, Script } from 'node:vm';
import type { Work } from '../../core/solver/work';

const MS_BETWEEN_REPORTS = 200;
const CALL = new Script('task()');
let context: object | undefined;

/** A moment by which work must stop. */
export class Deadline {
  private readonly end: number;

  constructor(
    seconds: number,
    private readonly report: (positions: number, secondsLeft: number) => void,
  ) {
    this.end = performance.now() + seconds * 1000;
  }

  get secondsLeft(): number {
    return Math.max(0, this.end - performance.now()) / 1000;
  }

  /** An earlier one, that leaves the rest of the time for other work. */
  share(fraction: number): Deadline {
    return new Deadline(this.secondsLeft * fraction, this.report);
  }

  /** The job's result, or nothing if time ran out. */
  run<Result>(work: Work<Result>): Result | undefined {
    while (this.secondsLeft > 0) {
      const pause = Math.min(this.end, performance.now() + MS_BETWEEN_REPORTS);
      const last = interruptible(this.secondsLeft, () => {
        let slice = work.next();
        while (!slice.done && performance.now() < pause) slice = work.next();
        return slice;
      });
      if (!last || last.done) return last?.value;
      this.report(last.value, this.secondsLeft);
    }
    return undefined;
  }
}

/** On a huge level one slice can outlast the whole limit, and `vm` alone can stop code that does not yield. */
function interruptible<Result>(seconds: number, task: () => Result): Result | undefined {
  context = Object.assign(context ?? createContext(), { task });
  try {
    return CALL.runInContext(context, { timeout: Math.ceil(seconds * 1000) + 1 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    Object.assign(context, { task: undefined });
  }
}
