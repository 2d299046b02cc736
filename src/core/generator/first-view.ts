import { AHEAD_FIRST, type Direction, rotate } from '../sim/direction';
import type { Draft } from './draft';
import type { Room } from './room';

/** The way from a room's entry with the most of its floor straight ahead. Of equals, the nearest to `preferred`. */
export function mostOpenWay(draft: Draft, { entry, box }: Room, preferred: Direction): Direction {
  const clearCells = (way: Direction, from = entry): number => {
    const next = draft.grid.next(from, way);
    return draft.isIn(box, next) && draft.isWalkable(next) ? 1 + clearCells(way, next) : 0;
  };
  return AHEAD_FIRST.map((quarters) => rotate(preferred, quarters)).reduce((best, way) =>
    clearCells(way) > clearCells(best) ? way : best,
  );
}
