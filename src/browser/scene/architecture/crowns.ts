import { scatter } from '../../../core/content/scatter';
import type { Cell } from '../../../core/sim/grid';
import { isClear } from './clear-line';
import type { Plan } from './plan';

const DEEPEST = 4;
const SPACING = 4;
/** In a wide hall, crowns stand on the rows and columns that leave this remainder. */
const ROW = 1;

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

  has(x: number, y: number): boolean {
    const rank = (column: number, row: number): number => {
      const inRows = Number(column % SPACING === ROW) + Number(row % SPACING === ROW);
      return this.depth(column, row) * 3 + inRows + scatter(column, row, ROW);
    };
    if (this.depth(x, y) === 0) return false;
    const own = rank(x, y);
    for (let dy = 1 - SPACING; dy < SPACING; dy++) {
      for (let dx = 1 - SPACING; dx < SPACING; dx++) {
        const isRival = rank(x + dx, y + dy) > own;
        if (isRival && isClear(this.plan, x + 0.5, y + 0.5, { x: x + dx + 0.5, y: y + dy + 0.5 }, 'rock')) return false;
      }
    }
    return true;
  }

  /** Whether a cell is halfway, in one of these ways, from the crown of a wide hall to where the next would be. */
  flanks(x: number, y: number, ways: readonly (readonly [east: number, south: number])[]): boolean {
    return ways.some(([east, south]) => {
      const [column, row] = [x + (east * SPACING) / 2, y + (south * SPACING) / 2];
      return this.depth(column, row) === DEEPEST && this.has(column, row);
    });
  }
}
