import { DIRECTIONS, type Direction, opposite } from '../sim/direction';
import type { Cell } from '../sim/grid';
import type { State } from '../sim/state';
import { CRATE, isBarred, PIT, ROUGH, SECRET, UNBREAKABLE, wallStrength } from '../sim/tile';
import { isBombLit } from './landmarks';
import { HOPELESS } from './target';

/** The map at its kindest: every door open, and every wall broken and pit filled that ever could be. */
export class RelaxedMap {
  private readonly mayBreak: boolean;
  private readonly mayFill: boolean;

  constructor(private readonly state: State) {
    const { level, tiles } = state;
    const hasBombs = isBombLit(state) || state.count('bombs') > 0 || level.items.some(({ gives }) => gives.bombs);
    // Any creature, since a way of moving can break walls without force.
    this.mayBreak = hasBombs || level.creatures.length > 0;
    this.mayFill = tiles.some((tile) => tile & CRATE);
  }

  /** For each cell, the fewest steps that take the player to one of some others. `mayStep` can be less kind. */
  walksTo(goals: readonly Cell[], mayStep = this.mayStep): Int32Array {
    const { grid, level } = this.state;
    const padsTo = new Map<Cell, Cell[]>();
    for (const [pad, to] of level.teleporters) if (!padsTo.get(to)?.push(pad)) padsTo.set(to, [pad]);
    return this.countBack(goals, (cell, visit) => {
      for (const entered of [cell, ...(padsTo.get(cell) ?? [])]) {
        for (const direction of DIRECTIONS) {
          const from = grid.next(entered, opposite(direction));
          if (mayStep(from, direction)) visit(from);
        }
      }
    });
  }

  /** For each cell, the fewest pushes that take a crate from there to a goal. */
  pushesTo(goals: readonly Cell[]): Int32Array {
    const { grid, tiles } = this.state;
    return this.countBack(goals, (cell, visit) => {
      if (tiles[cell] & ROUGH) return;
      for (const direction of DIRECTIONS) {
        const from = grid.next(cell, opposite(direction));
        if (this.mayStep(from, direction) && this.mayStep(grid.next(from, opposite(direction)), direction)) visit(from);
      }
    });
  }

  readonly mayStep = (from: Cell, direction: Direction): boolean => {
    const { grid, level, tiles } = this.state;
    const tile = tiles[from];
    const strength = wallStrength(tile);
    if (strength === UNBREAKABLE || (strength > 0 && !this.mayBreak && !(tile & SECRET))) return false;
    if (tile & PIT && !this.mayFill && !level.trapdoorAt.has(from)) return false;
    return !isBarred(tile, tiles[grid.next(from, direction)], direction);
  };

  private countBack(goals: readonly Cell[], sourcesOf: (cell: Cell, visit: (from: Cell) => void) => void): Int32Array {
    const counts = new Int32Array(this.state.grid.cellCount).fill(HOPELESS);
    const queue = [...goals];
    for (const goal of goals) counts[goal] = 0;
    for (const cell of queue) {
      sourcesOf(cell, (from) => {
        if (counts[from] !== HOPELESS) return;
        counts[from] = counts[cell] + 1;
        queue.push(from);
      });
    }
    return counts;
  }
}
