import { litBombs } from '../sim/clocks';
import type { Cell } from '../sim/grid';
import { isFoe } from '../sim/kind';
import type { State } from '../sim/state';

export function cellsWith({ tiles }: Pick<State, 'tiles'>, bits: number): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] & bits) cells.push(cell);
  return cells;
}

/** The cells of the creatures that `goal: clear` waits for. */
export const foeCells = ({ level, bodies }: State): Cell[] =>
  level.creatures.flatMap(({ kind }, creature) =>
    isFoe(kind) && bodies.isPresent(creature) ? bodies.cellsOf(creature) : [],
  );

export const isBombLit = (state: State): boolean => litBombs(state).length > 0;
