import { DIRECTIONS } from '../sim/direction';
import type { Cell } from '../sim/grid';
import type { Level } from '../sim/level';
import { SECRET, UNBREAKABLE, wallStrength } from '../sim/tile';

/** The cells to which the only way is through a secret wall. Even a mapped level keeps them in fog. */
export function cellsBehindSecrets({ grid, tiles, start, teleporters }: Level): Set<Cell> {
  if (!tiles.some((tile) => tile & SECRET)) return new Set();
  const reach = (stops: number): Set<Cell> => {
    const reached = new Set([start]);
    for (const cell of reached) {
      for (const next of [...DIRECTIONS.map((side) => grid.next(cell, side)), teleporters.get(cell) ?? cell]) {
        if (wallStrength(tiles[next]) !== UNBREAKABLE && !(tiles[next] & stops)) reached.add(next);
      }
    }
    return reached;
  };
  const open = reach(SECRET);
  return new Set([...reach(0)].filter((cell) => !open.has(cell) && !(tiles[cell] & SECRET)));
}
