/** The share of a step spent gathering speed; as long again is spent losing it. */
const RAMP = 0.35;

/**
 * How far the picture has got through the turns played, counted in turns. Each turn adds its own eased ramp from the
 * moment of its key, so turns a step apart sum to an even walk, quicker ones speed the picture up, and none waits.
 */
export class Playhead {
  private finished = 0;
  private running: { start: number; stepMs: number }[] = [];

  add(now: number, stepMs: number): void {
    this.running.push({ start: now, stepMs });
  }

  at(now: number): number {
    const progress = this.running.map(({ start, stepMs }) => (stepMs === 0 ? 1 : ease((now - start) / stepMs)));
    const position = progress.reduce((sum, part) => sum + part, this.finished);
    this.finished += progress.filter((part) => part === 1).length;
    this.running = this.running.filter((_, i) => progress[i] < 1);
    return position;
  }

  get isIdle(): boolean {
    return this.running.length === 0;
  }
}

/** The distance covered at a speed that ramps up, holds at 1, and ramps down just as the next step would ramp up. */
function ease(time: number): number {
  if (time <= 0) return 0;
  if (time < RAMP) return (time * time) / (2 * RAMP);
  if (time < 1) return time - RAMP / 2;
  return 1 - Math.max(0, 1 + RAMP - time) ** 2 / (2 * RAMP);
}
