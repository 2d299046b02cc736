import type { Cell } from '../sim/grid';
import type { CellMap } from './cell-map';

/** How far anything is drawn, heard or revealed, in cells. */
export const SIGHT_RADIUS = 22;
/** Close enough that no cell within the radius falls between two rays. */
const RAY_SPACING = 0.4 / SIGHT_RADIUS;

/** Positions are in cells: the centre of cell [0, 0] is at 0.5, 0.5. */
export interface Position {
  x: number;
  y: number;
}

/**
 * Visits, some of them many times, the cells in sight from a position, the walls that end the view included.
 * Each comes with the cell that its ray has left, and how far from the eye it did. The arc is in radians, clockwise
 * from north.
 */
export function castSight(
  cells: CellMap,
  eye: Position,
  visit: (cell: Cell, from: Cell, distance: number) => void,
  from = 0,
  to = 2 * Math.PI,
): void {
  const { grid } = cells;
  const startX = Math.floor(eye.x);
  const startY = Math.floor(eye.y);
  const start = grid.cell(startX, startY);
  visit(start, start, 0);
  for (let ray = Math.floor(from / RAY_SPACING); ray * RAY_SPACING < to; ray++) {
    const dx = Math.sin((ray + 0.5) * RAY_SPACING);
    const dy = -Math.cos((ray + 0.5) * RAY_SPACING);
    let nextX = (startX + (dx > 0 ? 1 : 0) - eye.x) / dx;
    let nextY = (startY + (dy > 0 ? 1 : 0) - eye.y) / dy;
    let cell = start;
    while (Math.min(nextX, nextY) < SIGHT_RADIUS) {
      const left = cell;
      const distance = Math.min(nextX, nextY);
      if (nextX < nextY) {
        cell += Math.sign(dx);
        nextX += 1 / Math.abs(dx);
      } else {
        cell += Math.sign(dy) * grid.stride;
        nextY += 1 / Math.abs(dy);
      }
      visit(cell, left, distance);
      if (cells.isWall(cell)) break;
    }
  }
}
