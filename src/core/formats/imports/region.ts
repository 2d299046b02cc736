import { DIRECTIONS } from '../../sim/direction';
import type { Cell, Grid } from '../../sim/grid';

/** The cells that can be walked to from one, nearest first. It clears them in `isOpen`, so that none is found twice. */
export function claimRegion(grid: Grid, isOpen: Uint8Array, from: Cell): Cell[] {
  const region = [from];
  isOpen[from] = 0;
  for (const cell of region) {
    for (const direction of DIRECTIONS) {
      const next = grid.next(cell, direction);
      if (isOpen[next]) region.push(next);
      isOpen[next] = 0;
    }
  }
  return region;
}

/** For each cell of a grid, whether its character in some rows passes a test. */
export function cellsWhere(grid: Grid, rows: readonly string[], passes: (character: string) => boolean): Uint8Array {
  const marks = new Uint8Array(grid.cellCount);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) marks[grid.cell(x, y)] = Number(passes(row[x]));
  });
  return marks;
}
