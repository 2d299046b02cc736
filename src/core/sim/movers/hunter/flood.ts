import type { TileCache } from '../../caches';
import { DIRECTIONS, type Direction, DX, DY, opposite } from '../../direction';
import type { Cell } from '../../grid';
import type { Build } from '../../kind';
import type { State } from '../../state';
import { isWayOpen } from '../../tile';
import { clearInRange } from '../search-range';
import { CLOSED, costAfter, NO_ROUTE, UNREACHED } from './route-entry';
import { StepCosts } from './step-costs';
import { Wave } from './wave';

const STRIKE_COST = 1;
const NOT_FLOODED = -1;

/**
 * The cheapest routes to a strike, for every hunter of one build: Dijkstra's search, backward from the player, run
 * only as far as the hunters that ask.
 *
 * Each place holds one cost and a mask of the directions that achieve it, not a cost for each heading. The two differ
 * only for a heading whose best move is straight back, and no cheapest route reverses.
 */
export class Flood implements TileCache {
  readonly stepCosts: StepCosts;
  private readonly entries: Int32Array;
  private readonly wave: Wave;
  private source = NOT_FLOODED;
  /** The places whose step costs have been forgotten since the flood last ran, each with what they were. */
  private readonly stale = new Map<Cell, number>();

  constructor(
    private readonly state: State,
    private readonly build: Build,
  ) {
    this.stepCosts = new StepCosts(state, build);
    this.entries = new Int32Array(state.grid.cellCount);
    this.wave = new Wave(this.entries, this.stepCosts, state.grid);
  }

  forget(cell: Cell): void {
    const { grid, player } = this.state;
    // Beside the player, the strikes themselves may have changed.
    if (this.source !== player || grid.gap(cell, player) <= 1) this.source = NOT_FLOODED;
    this.stepCosts.forget(cell, this.source === player ? this.stale : undefined);
  }

  /** Floods until every neighbour that a hunter in this place could choose has its final cost. */
  reach(place: Cell): void {
    if (this.source !== this.state.player || (this.stale.size > 0 && !this.mend())) this.restart();
    this.wave.runTo(place);
  }

  /** The direction in which a body in this place strikes the player, if it does. Call `reach` first. */
  strikeFrom(place: Cell): Direction | undefined {
    const entry = this.entries[place];
    return entry >> 4 === STRIKE_COST ? ((31 - Math.clz32(entry & 15)) as Direction) : undefined;
  }

  /** The cost of the rest of the route, for a body that arrives in this place with a heading; or NO_ROUTE. */
  remaining(place: Cell, heading: Direction): number {
    const entry = this.entries[place];
    if (entry === UNREACHED || entry === CLOSED) return NO_ROUTE;
    return costAfter(entry, heading);
  }

  /** A wall that falls only makes steps cheaper, and then just the routes that it shortens need be found again. */
  private mend(): boolean {
    const { stale, stepCosts } = this;
    for (const [place, was] of stale) if (stepCosts.isDearer(place, was)) return false;
    const places = [...stale.keys()];
    stale.clear();
    return this.wave.spreadAgain(places);
  }

  private restart(): void {
    const { grid, tiles, player } = this.state;
    const { size } = this.build;
    this.source = player;
    clearInRange(this.entries, this.state, size, UNREACHED, CLOSED);
    if (this.stale.size > 0) this.stale.clear();
    this.wave.reset();

    const left = grid.x(player) - size + 1;
    const top = grid.y(player) - size + 1;
    for (let y = top; y < top + size; y++) {
      for (let x = left; x < left + size; x++) {
        if (grid.contains(x, y, size)) this.entries[grid.cell(x, y)] = CLOSED;
      }
    }
    for (const direction of DIRECTIONS) {
      if (!isWayOpen(tiles[grid.next(player, opposite(direction))], tiles[player], direction)) continue;
      // The places from which one more step would cover the player.
      for (let i = 0; i < size; i++) {
        const x = DX[direction] === 0 ? left + i : DX[direction] > 0 ? left - 1 : left + size;
        const y = DY[direction] === 0 ? top + i : DY[direction] > 0 ? top - 1 : top + size;
        if (grid.contains(x, y, size)) this.wave.seed(grid.cell(x, y), STRIKE_COST, direction);
      }
    }
  }
}
