/** A long job that yields often, so that whoever runs it owns the clock. It yields the positions met so far. */
export type Work<Result> = Generator<number, Result, void>;

/** Runs a job to its end. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
