import type { Position } from '../../../core/view/sight';
import { type Curve, FLAT } from './curve';
import { CORRIDOR_SPRING, type Plan, type Space } from './plan';
import type { Side } from './side';

/**
 * The underside of the roof over one cell. Its height follows the Chebyshev distance to the nearest wall, which
 * gives a barrel vault between two walls, hips in a corner and groins at a junction, for a room of any shape.
 */
export class Roof {
  readonly space: Space;
  readonly spring: number;
  readonly curve: Curve;
  /** The centres of the nearby cells that it springs from. */
  private readonly supports: Position[] = [];

  constructor(plan: Plan, x: number, y: number) {
    this.space = plan.space(x, y);
    this.spring = this.space === 'hall' ? plan.hallSpring : CORRIDOR_SPRING;
    this.curve = this.space === 'hall' || this.space === 'corridor' ? plan.style.vaults[this.space] : FLAT;
    const range = Math.ceil(this.curve.reach + 0.1);
    for (let row = y - range; row <= y + range; row++) {
      for (let column = x - range; column <= x + range; column++) {
        const space = plan.space(column, row);
        const supports = this.space === 'hall' ? space !== 'hall' : space === 'rock';
        if (supports) this.supports.push({ x: column + 0.5, y: row + 0.5 });
      }
    }
  }

  depth(x: number, y: number): number {
    let least = this.curve.reach;
    for (const support of this.supports) {
      least = Math.min(least, Math.max(Math.abs(x - support.x), Math.abs(y - support.y)) - 0.5);
    }
    return Math.max(0, least);
  }

  height(depth: number): number {
    return this.spring + this.curve.rise(depth);
  }

  heightAt({ x, y }: Position): number {
    return this.height(this.depth(x, y));
  }

  /** The shares of the way along a line at which the curve must be sampled. The depth must change evenly along it. */
  stops(from: Position, to: Position): number[] {
    const [start, end] = [this.depth(from.x, from.y), this.depth(to.x, to.y)];
    if (start === end) return [0, 1];
    return this.curve
      .depthsBetween(Math.min(start, end), Math.max(start, end))
      .map((depth) => (depth - start) / (end - start))
      .sort((a, b) => a - b);
  }

  /** The same along a whole side, whose depth may turn at its middle. */
  stopsAlong(side: Side): number[] {
    const halves = [0, 0.5].flatMap((start) =>
      this.stops(side.position(start), side.position(start + 0.5)).map((share) => start + share / 2),
    );
    return [...new Set(halves)];
  }
}
