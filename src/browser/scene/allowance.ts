/** The share of a frame's time that goes to work that could wait, and the most that this may be, in milliseconds. */
const SHARE = 0.04;
const MOST = 3;

/** How much of a frame may go to building what is not yet needed, so that no later frame has much to build at once. */
export class Allowance {
  private lastFrame?: number;
  /** There is no limit while a level loads. */
  private deadline = Number.POSITIVE_INFINITY;

  renew(seconds: number): void {
    this.deadline = performance.now() + Math.min(MOST, (seconds - (this.lastFrame ?? seconds)) * 1000 * SHARE);
    this.lastFrame = seconds;
  }

  get isLeft(): boolean {
    return performance.now() < this.deadline;
  }
}
