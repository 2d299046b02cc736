import type { Cell } from '../../core/sim/grid';
import type { Plan } from './architecture/plan';

/** More than a large hall, and few enough that all are within the light map's wrap. */
const MOST = { cells: 500, away: 23 };

/** The cells that may soon come into view, nearest first: round corners, and behind walls that can fall. */
export function* surroundings(plan: Plan, start: Cell): Generator<Cell, void> {
  const { grid } = plan.level;
  const [startX, startY] = grid.point(start);
  const found = new Set([start]);
  for (const cell of found) {
    if (!plan.cells.isWall(cell)) yield cell;
    for (const offset of grid.offsets) {
      const [x, y] = [grid.x(cell + offset), grid.y(cell + offset)];
      const isNear = Math.hypot(x - startX, y - startY) < MOST.away;
      if (isNear && found.size < MOST.cells && plan.space(x, y) !== 'rock') found.add(cell + offset);
    }
  }
}
