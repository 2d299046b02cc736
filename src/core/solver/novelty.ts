import { NOBODY } from '../sim/bodies';
import { blastOf } from '../sim/clocks';
import type { Cell } from '../sim/grid';
import { scramble } from '../sim/scramble';
import { FUSE, PLAYER_SLOT, type State } from '../sim/state';
import { FIXED, obstacleStrength, SECRET, UNBREAKABLE } from '../sim/tile';
import { IntList } from './int-list';
import type { Positions } from './positions';

const TABLE_SIZE = 1 << 18;
const MOST_REPEATS = 2000;
/** In turns: for each doubling of the visits to a cell, for a bomb, and for one thrown at nothing. */
const CELL_COST = 6;
const BOMB_COST = 5;
const IDLE_BOMB_COST = 60;

/**
 * Counts how often the fast search has met each cell with the same things done, so that it tries new ground before yet
 * another arrangement of the creatures. Ways that waste bombs wait too, or they would reach all new ground first.
 */
export class Novelty {
  private readonly visits = new Int32Array(TABLE_SIZE);
  private readonly cellVisits: Int32Array;
  /** For each slot, the bits that tell what has been done. */
  private readonly masks: Int32Array;
  /** By position: the cost of the bombs thrown on the way there. */
  private readonly wastes = new IntList();

  constructor(
    private readonly state: State,
    private readonly positions: Positions,
  ) {
    const { latches, taken, tiles } = state.banks;
    this.cellVisits = new Int32Array(state.grid.cellCount);
    this.masks = new Int32Array(state.words.length);
    this.masks[PLAYER_SLOT] = -1;
    for (const bank of [latches, taken, tiles]) {
      this.masks.fill(bank === tiles ? ~FIXED : -1, bank.first, bank.first + bank.length);
    }
  }

  /** Notes a new position, in which the state stands, and returns how stale it is. */
  visit(position: number, parent: number): number {
    const { bodies, player } = this.state;
    while (this.wastes.length <= position) this.wastes.push(0);
    const waste = this.wastes.items[parent] + this.throwCost();
    this.wastes.items[position] = waste;
    const done = this.positions.digest(position, this.masks) + bodies.census.foes + scramble(waste);
    const repeats = Math.min(MOST_REPEATS, this.visits[scramble(done) & (TABLE_SIZE - 1)]++);
    return repeats + CELL_COST * (32 - Math.clz32(this.cellVisits[player]++)) + waste;
  }

  private throwCost(): number {
    const justThrown = this.state.fuses.get(FUSE - 2);
    if (justThrown === 0) return 0;
    return blastOf(this.state, justThrown).some(this.isWorthBlasting) ? BOMB_COST : IDLE_BOMB_COST;
  }

  private readonly isWorthBlasting = (cell: Cell): boolean => {
    const { bodies, tiles } = this.state;
    const strength = tiles[cell] & SECRET ? 0 : obstacleStrength(tiles[cell]);
    return bodies.occupant(cell) !== NOBODY || (strength > 0 && strength < UNBREAKABLE);
  };
}
