import type { Cell } from '../sim/grid';
import type { State } from '../sim/state';
import { CRATE, WALL } from '../sim/tile';
import { Assignment } from './assignment';
import { isOnlyCrates } from './pushes';
import { RelaxedMap } from './relaxed-map';
import { HOPELESS, isWon, type Target } from './target';

/** Beyond this many, its tables and its matching cost more than they save. */
export const MOST_CRATES = 128;
const TURNS_A_PUSH = 12;

/** A crate on every plate. It counts the pushes of the best pairing of crates with plates. */
export class PlatesTarget implements Target {
  private readonly pushes: Int32Array[];
  /** The cells from which a crate could reach some plate. */
  private readonly liveCells: Cell[];
  private readonly isLiveCell: Uint8Array;
  private readonly assignment: Assignment;
  private readonly hasSpares: boolean;
  private readonly canFreeze: boolean;
  private readonly plates: Set<Cell>;
  /** The crates whose freedom is being decided, which count as walls meanwhile. */
  private readonly pinned: Uint8Array;

  constructor(state: State, crates: number) {
    const { level, grid } = state;
    const map = new RelaxedMap(state);
    this.plates = new Set(level.plates.map(({ at }) => at));
    this.pushes = level.plates.map(({ at }) => map.pushesTo([at]));
    this.isLiveCell = Uint8Array.from(state.tiles, (_, cell) => +this.pushes.some((counts) => counts[cell] < HOPELESS));
    this.liveCells = [...this.isLiveCell.keys()].filter((cell) => this.isLiveCell[cell]);
    this.assignment = new Assignment(this.plates.size, crates);
    this.hasSpares = crates > this.plates.size;
    this.canFreeze = !this.hasSpares && isOnlyCrates(level);
    this.pinned = new Uint8Array(grid.cellCount);
  }

  isMet = isWon;

  hunch = (_: State, pushes: number): number => pushes * TURNS_A_PUSH;

  /** Whether a crate pushed to this cell might be of any use. */
  isLive = (cell: Cell): boolean => this.hasSpares || this.isLiveCell[cell] === 1;

  estimate(state: State): number {
    const { assignment, pushes } = this;
    let crates = 0;
    for (const cell of this.liveCells) {
      if (!(state.tiles[cell] & CRATE)) continue;
      if (this.canFreeze && !this.plates.has(cell) && this.isFrozen(state, cell)) return HOPELESS;
      for (let plate = 0; plate < pushes.length; plate++) {
        assignment.costs[plate * assignment.stride + crates] = pushes[plate][cell];
      }
      crates++;
    }
    return crates < pushes.length ? HOPELESS : Math.min(HOPELESS, assignment.solve(crates));
  }

  private isFrozen(state: State, cell: Cell): boolean {
    this.pinned[cell] = 1;
    const isFrozen = this.isWedged(state, cell, 1) && this.isWedged(state, cell, state.grid.stride);
    this.pinned[cell] = 0;
    return isFrozen;
  }

  /** Whether a crate can never usefully move along one axis. */
  private isWedged(state: State, cell: Cell, offset: number): boolean {
    const { tiles } = state;
    const [a, b] = [cell - offset, cell + offset];
    if ((tiles[a] | tiles[b]) & WALL || this.pinned[a] || this.pinned[b]) return true;
    if (!this.isLiveCell[a] && !this.isLiveCell[b]) return true;
    return Boolean((tiles[a] & CRATE && this.isFrozen(state, a)) || (tiles[b] & CRATE && this.isFrozen(state, b)));
  }
}
