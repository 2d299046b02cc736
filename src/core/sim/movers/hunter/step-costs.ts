import { DIRECTIONS, type Direction, opposite } from '../../direction';
import type { Cell } from '../../grid';
import type { Build } from '../../kind';
import type { State } from '../../state';
import {
  FIXED,
  isWayOpen,
  LOW_ROOF,
  obstacleStrength,
  PIT,
  ROUGH,
  SPIKES,
  shutBit,
  type Tile,
  UNBREAKABLE,
  WATER,
} from '../../tile';

/** In `entries`: not worked out yet. */
const UNKNOWN = 0;
/** Set in every known entry, so that a place with no way in is not UNKNOWN. */
const KNOWN = 1 << 28;
const COST_BITS = 7;
const COST_MASK = (1 << COST_BITS) - 1;
/** In `ways`: no step into the place costs more than 1. */
const PLAIN = 16;

const costIn = (entry: number, direction: Direction): number => (entry >> (direction * COST_BITS)) & COST_MASK;

const SPIKES_COST = 3;
/** By size. Anything larger does not notice it. */
const ROUGH_COSTS = [0, 2, 1];

/** What one newly entered cell adds to a step. */
function entryCost(tile: Tile, size: number): number {
  return obstacleStrength(tile) + (tile & SPIKES ? SPIKES_COST : 0) + (tile & ROUGH ? (ROUGH_COSTS[size] ?? 0) : 0);
}

/** Which steps are legal for one build, and what they cost before any turning. Worked out on demand, and kept. */
export class StepCosts {
  /** For each place: COST_BITS for each direction, holding the cost of the step that arrives that way; 0 if illegal. */
  private readonly entries: Int32Array;
  /** For a place that is known to be plain: PLAIN, and a bit for each direction in which it can be entered. Else 0. */
  readonly ways: Uint8Array;

  constructor(
    private readonly state: State,
    private readonly build: Build,
  ) {
    this.entries = new Int32Array(state.grid.cellCount);
    this.ways = new Uint8Array(state.grid.cellCount);
  }

  /** The cost of the step that arrives at a place in a direction; 0 if it is illegal. The player is not considered. */
  arriving(place: Cell, direction: Direction): number {
    return costIn(this.entries[place] === UNKNOWN ? this.learn(place) : this.entries[place], direction);
  }

  /** Whether some step into a place now costs more than an older entry says, or can no longer be taken. */
  isDearer(place: Cell, older: number): boolean {
    return DIRECTIONS.some((direction) => {
      const [was, now] = [costIn(older, direction), this.arriving(place, direction)];
      return was > 0 && (now === 0 || now > was);
    });
  }

  isPlain(place: Cell): boolean {
    if (this.entries[place] === UNKNOWN) this.learn(place);
    return this.ways[place] !== 0;
  }

  private learn(place: Cell): number {
    let entry = KNOWN;
    let ways = PLAIN;
    let dearest = 0;
    if (this.fits(place)) {
      for (const direction of DIRECTIONS) {
        const cost = this.price(place, direction);
        entry |= cost << (direction * COST_BITS);
        ways |= (cost & 1) << direction;
        dearest = Math.max(dearest, cost);
      }
    }
    this.entries[place] = entry;
    this.ways[place] = dearest > 1 ? 0 : ways;
    return entry;
  }

  /** Forgets every place whose body covers or borders the cell. `dropped` is given the entries that were known. */
  forget(cell: Cell, dropped?: Map<Cell, number>): void {
    const { stride } = this.state.grid;
    const { size } = this.build;
    for (let row = cell - size * stride; row <= cell + stride; row += stride) {
      const last = Math.min(row + 1, this.entries.length - 1);
      for (let place = Math.max(0, row - size); place <= last; place++) {
        if (this.entries[place] !== UNKNOWN) dropped?.set(place, this.entries[place]);
        this.entries[place] = UNKNOWN;
        this.ways[place] = 0;
      }
    }
  }

  fits(place: Cell): boolean {
    const { grid, tiles } = this.state;
    const { size, force, height } = this.build;
    if (!grid.contains(grid.x(place), grid.y(place), size)) return false;
    let hasFooting = false;
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const tile = tiles[place + y * grid.stride + x];
        const strength = obstacleStrength(tile);
        if (strength > force || strength === UNBREAKABLE || tile & (WATER | FIXED)) return false;
        if (tile & LOW_ROOF && height !== 1) return false;
        if ((x > 0 && tile & shutBit(3)) || (y > 0 && tile & shutBit(0))) return false;
        hasFooting ||= !(tile & PIT);
      }
    }
    return hasFooting;
  }

  private price(place: Cell, direction: Direction): number {
    const { grid, tiles } = this.state;
    const { size } = this.build;
    const back = grid.offsets[opposite(direction)];
    const along = grid.along(direction);
    let cost = 1;
    for (let i = 0, front = grid.edge(place, size, direction); i < size; i++, front += along) {
      for (let depth = 0, cell = front; depth < size; depth++, cell += back) {
        if (!isWayOpen(tiles[cell + back], tiles[cell], direction)) return 0;
      }
      // No body ever stands in bedrock, so the flood is spared those places.
      if (obstacleStrength(tiles[front + size * back]) === UNBREAKABLE) return 0;
      cost += entryCost(tiles[front], size);
    }
    return cost;
  }
}
