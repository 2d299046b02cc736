import { scramble } from '../sim/scramble';
import { PLAYER_SLOT, type State } from '../sim/state';
import type { Positions } from './positions';

const TABLE_SIZE = 1 << 18;

/**
 * Counts how often the fast search has stood on each cell with the same things done, so that it tries new ground before
 * yet another arrangement of the creatures.
 */
export class Novelty {
  private readonly visits = new Int32Array(TABLE_SIZE);
  private readonly cellVisits: Int32Array;

  constructor(
    private readonly state: State,
    private readonly positions: Positions,
  ) {
    this.cellVisits = new Int32Array(state.grid.cellCount);
  }

  /** Notes a visit to the current position, and returns how stale it is. */
  visit(): number {
    const { banks, bodies, player } = this.state;
    const { latches, taken, tiles } = banks;
    const done = this.positions.digest(
      (slot) => slot === PLAYER_SLOT || latches.holds(slot) || taken.holds(slot) || tiles.holds(slot),
    );
    const repeats = this.visits[scramble(done + bodies.census.foes) & (TABLE_SIZE - 1)]++;
    return 4 * Math.min(repeats, 2000) + 6 * (32 - Math.clz32(this.cellVisits[player]++));
  }
}
