import { distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import type { Shaders } from '../shaders/shaders';
import type { Tint } from './quads';
import type { Point } from './sprites';

/** The one light that is not baked. Of all that ask for it in a frame, the brightest at the eye has it. */
export class Flare {
  private best = { worth: 0, at: { x: 0, y: 0, height: 0 }, tint: [0, 0, 0] as Tint, strength: 0 };

  offer(at: Point, tint: Tint, strength: number, eye: Position): void {
    const worth = strength / (4 + distance(at, eye) ** 2);
    if (worth > this.best.worth) this.best = { worth, at, tint, strength };
  }

  flush({ flare, flareTint }: Shaders): void {
    const { at, tint, strength } = this.best;
    flare.set(at.x, at.height, at.y, strength);
    // Tints are as seen on the screen, and light is linear.
    flareTint.set(tint[0] ** 1.5, tint[1] ** 1.5, tint[2] ** 1.5, 0);
    this.best = { ...this.best, worth: 0, strength: 0 };
  }
}
