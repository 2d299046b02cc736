import type { Position } from '../../../core/view/sight';
import type { Plan } from './plan';

/** Whether no wall, or no bedrock, stands between two points. */
export function isClear(plan: Plan, x: number, y: number, to: Position, of: 'walls' | 'rock' = 'walls'): boolean {
  const [dx, dy] = [to.x - x, to.y - y];
  let [column, row] = [Math.floor(x), Math.floor(y)];
  let nextX = Math.abs((column + (dx > 0 ? 1 : 0) - x) / dx);
  let nextY = Math.abs((row + (dy > 0 ? 1 : 0) - y) / dy);
  while (Math.min(nextX, nextY) < 1) {
    if (nextX < nextY) {
      column += Math.sign(dx);
      nextX += 1 / Math.abs(dx);
    } else {
      row += Math.sign(dy);
      nextY += 1 / Math.abs(dy);
    }
    if (of === 'walls' ? plan.isWall(column, row) : plan.space(column, row) === 'rock') return false;
  }
  return true;
}
