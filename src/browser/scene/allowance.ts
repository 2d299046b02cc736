/** The share of a frame's time that a spell of work that could wait may take, and the most, in milliseconds. */
const SHARE = 0.03;
const MOST = 2;

/** How much of a frame may go to building what is not yet needed, so that no later frame has much to build at once. */
export class Allowance {
  private lastFrame?: number;
  private length = 0;
  /** There is no limit while a level loads. */
  private deadline = Number.POSITIVE_INFINITY;

  /** Begins a frame's first spell. */
  renew(seconds: number): void {
    this.length = Math.min(MOST, (seconds - (this.lastFrame ?? seconds)) * 1000 * SHARE);
    this.lastFrame = seconds;
    this.repeat();
  }

  /** Begins another, for work that the first would leave no time for. */
  repeat(): void {
    this.deadline = performance.now() + this.length;
  }

  get isLeft(): boolean {
    return performance.now() < this.deadline;
  }
}
