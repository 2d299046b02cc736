import type { TileCache } from '../../caches';
import { DIRECTIONS, type Direction, DX, DY, opposite } from '../../direction';
import type { Cell } from '../../grid';
import type { Build } from '../../kind';
import type { State } from '../../state';
import { isWayOpen } from '../../tile';
import { clearInRange } from '../search-range';
import { COST_BITS, COST_MASK, StepCosts, UNKNOWN } from './step-costs';

/** What a change of heading adds to a step's cost, by quarters turned. */
export const TURN_COST = [0, 1, 2, 1] as const;

export const NO_ROUTE = 0x7ffffff;
/** Dearer than no route at all. */
const ILLEGAL = 0x10000000;
const UNREACHED = NO_ROUTE << 4;
/** A place that covers the player or is out of range. Its cost of 0 is never bettered, so the flood does not pass through it. */
const CLOSED = 0;
const STRIKE_COST = 1;
const NOT_FLOODED = -1;
/** More than the dearest step, so that the queue can be a ring of buckets, one for each cost. */
const BUCKETS = 128;

/** The least turning cost from a heading to any direction in a mask, at `mask * 4 + heading`. */
const LEAST_TURN = Uint8Array.from({ length: 64 }, (_, i) =>
  Math.min(2, ...DIRECTIONS.filter((d) => (i >> 2) & (1 << d)).map((d) => TURN_COST[(d - i) & 3])),
);

/**
 * The cheapest routes to a strike, for every hunter of one build: Dijkstra's search, backward from the player, run
 * only as far as the hunters that ask.
 *
 * Each place holds one cost and a mask of the directions that achieve it, not a cost for each heading. The two differ
 * only for a heading whose best move is straight back, and no cheapest route reverses.
 */
export class Flood implements TileCache {
  readonly stepCosts: StepCosts;
  /** For each place: `cost << 4 | mask`. */
  private readonly entries: Int32Array;
  /** The buckets, end to end, each with room for `1 << bucketShift` places. */
  private buckets = new Int32Array(BUCKETS << 5);
  private bucketShift = 5;
  private readonly bucketLengths = new Int32Array(BUCKETS);
  private queued = 0;
  /** Every place that costs this much or less has been expanded. */
  private expandedCost = 0;
  private source = NOT_FLOODED;

  constructor(
    private readonly state: State,
    private readonly build: Build,
  ) {
    this.stepCosts = new StepCosts(state, build);
    this.entries = new Int32Array(state.grid.cellCount);
  }

  forget(cell: Cell): void {
    this.stepCosts.forget(cell);
    this.source = NOT_FLOODED;
  }

  /** Floods until every neighbour that a hunter in this place could choose has its final cost. */
  reach(place: Cell): void {
    if (this.source !== this.state.player) this.restart();
    while (this.queued > 0 && this.entries[place] >> 4 > this.expandedCost) this.expand(++this.expandedCost);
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
    return (entry >> 4) + LEAST_TURN[(entry & 15) * 4 + heading];
  }

  private restart(): void {
    const { grid, tiles, player } = this.state;
    const { size } = this.build;
    this.source = player;
    clearInRange(this.entries, this.state, size, UNREACHED, CLOSED);
    if (this.queued > 0) this.bucketLengths.fill(0);
    this.queued = 0;
    this.expandedCost = 0;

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
        if (grid.contains(x, y, size)) this.addStrike(grid.cell(x, y), direction);
      }
    }
  }

  private addStrike(place: Cell, direction: Direction): void {
    if (this.entries[place] === CLOSED) return;
    this.entries[place] = (STRIKE_COST << 4) | (1 << direction);
    this.buckets[(STRIKE_COST << this.bucketShift) + this.bucketLengths[STRIKE_COST]++] = place;
    this.queued++;
  }

  private expand(cost: number): void {
    const slot = cost & (BUCKETS - 1);
    const length = this.bucketLengths[slot];
    while (this.queued + 4 * length > 1 << this.bucketShift) this.widen();
    const { entries, stepCosts, buckets, bucketShift } = this;
    const { stride } = this.state.grid;
    const known = stepCosts.entries;
    let added = 0;
    for (let i = slot << bucketShift, end = i + length; i < end; i++) {
      const place = buckets[i];
      const entry = entries[place];
      if (entry >> 4 !== cost) continue;
      const arrivals = known[place] === UNKNOWN ? stepCosts.learn(place) : known[place];
      const turns = (entry & 15) * 4;
      added += this.offer(place + stride, cost + LEAST_TURN[turns], arrivals, 0);
      added += this.offer(place - 1, cost + LEAST_TURN[turns + 1], arrivals, 1);
      added += this.offer(place - stride, cost + LEAST_TURN[turns + 2], arrivals, 2);
      added += this.offer(place + 1, cost + LEAST_TURN[turns + 3], arrivals, 3);
    }
    this.bucketLengths[slot] = 0;
    this.queued += added - length;
  }

  /**
   * Offers a place the route that steps in a direction and then costs `rest`. Returns 1 if that is its best yet.
   * Masks stand in for branches, which a processor cannot predict on an irregular map: they cost 1.8 times as much.
   */
  private offer(place: Cell, rest: number, arrivals: number, direction: Direction): number {
    const { entries, bucketLengths } = this;
    const step = (arrivals >> (direction * COST_BITS)) & COST_MASK;
    const cost = (rest + step) | (((step - 1) >> 31) & ILLEGAL);
    const old = entries[place];
    const excess = (cost - (old >> 4)) | 0;
    const ifBetter = excess >> 31;
    const ifNoWorse = (excess - 1) >> 31;
    entries[place] = (old & ~ifBetter) | (((cost << 4) | (1 << direction)) & ifNoWorse);
    const slot = cost & (BUCKETS - 1);
    const length = bucketLengths[slot];
    this.buckets[((slot << this.bucketShift) + length) | 0] = place;
    bucketLengths[slot] = (length - ifBetter) | 0;
    return ifBetter & 1;
  }

  private widen(): void {
    const wider = new Int32Array(this.buckets.length * 2);
    this.bucketLengths.forEach((length, slot) => {
      const first = slot << this.bucketShift;
      wider.set(this.buckets.subarray(first, first + length), first * 2);
    });
    this.buckets = wider;
    this.bucketShift++;
  }
}
