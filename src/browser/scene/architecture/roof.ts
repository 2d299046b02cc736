import type { Position } from '../../../core/view/sight';
import { CORRIDOR_SPRING, type Plan, type Space } from './plan';

/** The distances from the wall at which a vault's curve is sampled. Beyond the last it is flat. */
const DEPTHS = [0, 0.03, 0.11, 0.27, 0.5, 0.75, 1, 1.5, 2, 2.5, 3];
/** Below 1, so that an arch leaves the wall upright and is pointed at any span. */
const CURVE = 0.58;
const SHAPES = {
  hall: { rise: 1.2, reach: 3 },
  corridor: { rise: 0.54, reach: 0.5 },
  low: { rise: 0, reach: 0 },
  rock: { rise: 0, reach: 0 },
};

/**
 * The underside of the roof over one cell. Its height follows the Chebyshev distance to the nearest wall, which
 * gives a barrel vault between two walls, hips in a corner and groins at a junction, for a room of any shape.
 */
export class Roof {
  readonly space: Space;
  readonly spring: number;
  /** The depth at which it flattens. */
  readonly reach: number;
  private readonly rise: number;
  /** The centres of the nearby cells that it springs from. */
  private readonly supports: Position[] = [];

  constructor(plan: Plan, x: number, y: number) {
    this.space = plan.space(x, y);
    this.spring = this.space === 'hall' ? plan.hallSpring : CORRIDOR_SPRING;
    ({ rise: this.rise, reach: this.reach } = SHAPES[this.space]);
    const range = Math.ceil(this.reach + 0.1);
    for (let row = y - range; row <= y + range; row++) {
      for (let column = x - range; column <= x + range; column++) {
        const space = plan.space(column, row);
        const supports = this.space === 'hall' ? space !== 'hall' : space === 'rock';
        if (supports) this.supports.push({ x: column + 0.5, y: row + 0.5 });
      }
    }
  }

  depth(x: number, y: number): number {
    let least = this.reach;
    for (const support of this.supports) {
      least = Math.min(least, Math.max(Math.abs(x - support.x), Math.abs(y - support.y)) - 0.5);
    }
    return Math.max(0, least);
  }

  height(depth: number): number {
    return this.spring + this.rise * depth ** CURVE;
  }

  heightAt({ x, y }: Position): number {
    return this.height(this.depth(x, y));
  }

  /** The rise for each cell of depth. */
  slope(depth: number): number {
    return this.rise * CURVE * Math.max(depth, 1e-5) ** (CURVE - 1);
  }

  /** The length along the curve from the wall, so that courses keep their size. */
  arc(depth: number): number {
    const depths = depthsBetween(0, depth);
    return depths
      .slice(1)
      .reduce((sum, to, i) => sum + Math.hypot(to - depths[i], this.height(to) - this.height(depths[i])), 0);
  }

  /** The shares of the way along a line at which the curve must be sampled. The depth must change evenly along it. */
  stops(from: Position, to: Position): number[] {
    const [start, end] = [this.depth(from.x, from.y), this.depth(to.x, to.y)];
    if (start === end) return [0, 1];
    return depthsBetween(Math.min(start, end), Math.max(start, end))
      .map((depth) => (depth - start) / (end - start))
      .sort((a, b) => a - b);
  }
}

export const depthsBetween = (least: number, most: number): number[] => [
  least,
  ...DEPTHS.filter((depth) => depth > least + 1e-6 && depth < most - 1e-6),
  most,
];
