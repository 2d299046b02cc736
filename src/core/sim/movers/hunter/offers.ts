import { DIRECTIONS, opposite } from '../../direction';
import type { Grid } from '../../grid';

const tables = new WeakMap<Grid, Int32Array>();

/**
 * What a place whose steps all cost 1 offers its neighbours, at `ways << 6 | mask << 2`: two steps that go straight on
 * into one of its routes, and two that turn. Each is `offset << 4 | the bit of the step's direction`. One that is not
 * needed is 0, an offer to the place itself, which changes nothing. No cheapest route reverses, so none is offered.
 */
export function offersOn(grid: Grid): Int32Array {
  const known = tables.get(grid);
  if (known) return known;
  const table = new Int32Array(16 << 6);
  for (let row = 0; row < 256; row++) {
    const [ways, mask] = [row >> 4, row & 15];
    let [straight, turned] = [row << 2, (row << 2) + 2];
    for (const way of DIRECTIONS) {
      if (mask === 0 || !(ways & (1 << way)) || mask & (1 << opposite(way))) continue;
      table[mask & (1 << way) ? straight++ : turned++] = (-grid.offsets[way] << 4) | (1 << way);
    }
  }
  tables.set(grid, table);
  return table;
}
