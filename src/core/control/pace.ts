/** However fast steps are shown, a key that is down for less than this was tapped. */
const TAP_MS = 180;
/** After a stall, the release of a tap may still be on its way, so time alone does not show that a key is held. */
const TAP_FRAMES = 3;
/** With instant steps, a walk still has to be slow enough to stop. */
const FASTEST_WALK_MS = 90;

/** Says when a held walk takes its next step. */
export class Pace {
  private due = 0;
  private framesToWait = 0;

  /** A press has played a command. */
  restart(now: number, stepMs: number): void {
    this.due = now + Math.max(stepMs, TAP_MS);
    this.framesToWait = TAP_FRAMES;
  }

  /**
   * Call once a frame. If a step is due, returns when it fell due, so that steps lie evenly whatever the frames do.
   * Steps that were missed in a stall are not made up: the player never saw where they led.
   */
  take(now: number, stepMs: number): number | undefined {
    if (--this.framesToWait > 0 || now < this.due) return undefined;
    const interval = Math.max(stepMs, FASTEST_WALK_MS);
    const start = now - this.due < interval ? this.due : now;
    this.due = start + interval;
    return start;
  }

  /** The walk is held up, and may go on at any moment. */
  idle(now: number): void {
    this.due = Math.max(this.due, now);
  }
}
