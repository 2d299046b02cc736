import type { Cell, Grid } from '../sim/grid';

type Placed = readonly { at: Cell }[];

const BLOCK = 16;
const blockKey = (column: number, row: number): number => row * 4096 + column;
const indices = new WeakMap<Placed, Map<number, number[]>>();

function blocksOf(things: Placed, grid: Grid): Map<number, number[]> {
  const known = indices.get(things);
  if (known) return known;
  const blocks = new Map<number, number[]>();
  things.forEach(({ at }, index) => {
    const key = blockKey(Math.floor(grid.x(at) / BLOCK), Math.floor(grid.y(at) / BLOCK));
    if (!blocks.get(key)?.push(index)) blocks.set(key, [index]);
  });
  indices.set(things, blocks);
  return blocks;
}

/** The indices, in order, of those in one of a level's lists that lie within reach of a cell. */
export function nearby(things: Placed, grid: Grid, centre: Cell, reach: number): number[] {
  const blocks = blocksOf(things, grid);
  const [x, y] = grid.point(centre);
  const found: number[] = [];
  // The reach may be infinite.
  const first = (middle: number): number => Math.floor(Math.max(0, middle - reach) / BLOCK);
  for (let row = first(y); row * BLOCK <= Math.min(grid.height, y + reach); row++) {
    for (let column = first(x); column * BLOCK <= Math.min(grid.width, x + reach); column++) {
      for (const index of blocks.get(blockKey(column, row)) ?? []) {
        if (grid.gap(things[index].at, centre) <= reach) found.push(index);
      }
    }
  }
  return found.sort((a, b) => a - b);
}
