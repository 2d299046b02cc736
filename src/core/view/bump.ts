import { DX, DY, type Heading } from '../sim/direction';
import type { Position } from './sight';

const BUMP_MS = 170;
const BUMP_DEPTH = 0.09;

/** The lean of the eye into a step that was blocked. */
export class Bump {
  private running?: { direction: Heading; start: number };

  get isIdle(): boolean {
    return !this.running;
  }

  begin(direction: Heading, start: number): void {
    this.running = { direction, start };
  }

  pose(eye: Position, now: number): Position {
    if (this.running && now >= this.running.start + BUMP_MS) this.running = undefined;
    if (!this.running) return eye;
    const { direction, start } = this.running;
    const depth = BUMP_DEPTH * Math.sin((Math.PI * Math.max(0, now - start)) / BUMP_MS) ** 2;
    return { x: eye.x + DX[direction] * depth, y: eye.y + DY[direction] * depth };
  }
}
