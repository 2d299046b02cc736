import { scatter } from '../../../core/content/scatter';
import type { Cell } from '../../../core/sim/grid';
import type { Plan } from './plan';

const DEEPEST = 4;
const SPACING = 4;

/** Finds the cells that crown a room: far from its walls, and a few cells from each other. */
export class Crowns {
  private readonly depths = new Map<Cell, number>();

  constructor(private readonly plan: Plan) {}

  /** 1 beside a wall, and one more for each ring of hall round it. 0 outside a hall. */
  depth(x: number, y: number): number {
    if (this.plan.space(x, y) !== 'hall') return 0;
    const cell = this.plan.level.grid.cell(x, y);
    let depth = this.depths.get(cell);
    if (depth === undefined) {
      depth = DEEPEST;
      for (let dy = 1 - DEEPEST; dy < DEEPEST; dy++) {
        for (let dx = 1 - DEEPEST; dx < DEEPEST; dx++) {
          if (this.plan.space(x + dx, y + dy) !== 'hall') depth = Math.min(depth, Math.max(Math.abs(dx), Math.abs(dy)));
        }
      }
      this.depths.set(cell, depth);
    }
    return depth;
  }

  /** In a wide hall crowns stand in rows, and `phase` says which rows. */
  has(x: number, y: number, phase: number): boolean {
    const rank = (column: number, row: number): number => {
      const inRows = Number(column % SPACING === phase) + Number(row % SPACING === phase);
      return this.depth(column, row) * 3 + inRows + scatter(column, row, phase);
    };
    if (this.depth(x, y) === 0) return false;
    const own = rank(x, y);
    for (let dy = 1 - SPACING; dy < SPACING; dy++) {
      for (let dx = 1 - SPACING; dx < SPACING; dx++) {
        const isRival = rank(x + dx, y + dy) > own;
        if (isRival && this.plan.isClear(x + 0.5, y + 0.5, { x: x + dx + 0.5, y: y + dy + 0.5 }, 'rock')) return false;
      }
    }
    return true;
  }
}
