import { DIRECTIONS, type Direction } from '../../direction';
import type { Cell, Grid } from '../../grid';
import { Frontier } from './frontier';
import { offersOn } from './offers';
import { CLOSED, costAfter, type Entry } from './route-entry';
import type { StepCosts } from './step-costs';

/** Spreading again costs about this many times as much, for each place, as the first spread. */
const RESPREAD_COST = 4;

/** Dijkstra's search over a flood's entries, which can stop and go on. */
export class Wave {
  private readonly frontier = new Frontier();
  /** Every place that costs this much or less has been expanded. */
  private expandedCost = 0;
  private expanded = 0;
  private readonly offers: Int32Array;

  constructor(
    private readonly entries: Int32Array,
    private readonly stepCosts: StepCosts,
    private readonly grid: Grid,
  ) {
    this.offers = offersOn(grid);
  }

  reset(): void {
    this.frontier.clear();
    this.expandedCost = this.expanded = 0;
  }

  seed(place: Cell, cost: number, direction: Direction): void {
    if (offer(this.entries, place, (cost << 4) | (1 << direction))) this.frontier.add(place, cost);
  }

  runTo(place: Cell): void {
    while (this.frontier.count > 0 && this.entries[place] >> 4 > this.expandedCost) this.expand(++this.expandedCost);
  }

  /** Passes on what some places have gained by cheaper steps. Gives up, with false, when a new search would be quicker. */
  spreadAgain(places: Cell[]): boolean {
    const { entries } = this;
    const changed = places.filter((place) => this.isExpanded(place)).sort((a, b) => entries[a] - entries[b]);
    const most = changed.length + this.expanded / RESPREAD_COST;
    for (const place of changed) {
      if (changed.length > most) return false;
      this.spread(place, changed);
    }
    return true;
  }

  private isExpanded(place: Cell): boolean {
    return this.entries[place] !== CLOSED && this.entries[place] >> 4 <= this.expandedCost;
  }

  /** Offers its routes to a place's neighbours. Those that change, though already expanded, are added to `changed`. */
  private spread(place: Cell, changed?: Cell[]): void {
    const { entries } = this;
    for (const direction of DIRECTIONS) {
      const step = this.stepCosts.arriving(place, direction);
      if (step === 0) continue;
      const from = place - this.grid.offsets[direction];
      const [old, cost] = [entries[from], step + costAfter(entries[place], direction)];
      if (cost > this.expandedCost) this.seed(from, cost, direction);
      else offer(entries, from, (cost << 4) | (1 << direction));
      if (cost <= this.expandedCost && entries[from] !== old) changed?.push(from);
    }
  }

  private expand(cost: number): void {
    const { frontier } = this;
    const length = frontier.end(cost) - frontier.start(cost);
    frontier.makeRoom(4 * length);
    this.spreadPlain(cost, this.sift(cost));
    frontier.endAt(cost, frontier.start(cost));
    this.expanded += length;
  }

  /**
   * Spreads those places of a bucket that have a dear step, and leaves the plain ones at its start, each as
   * `place << 8 | ways << 4 | mask`. Returns where they end. Apart from the offers, these reads of memory overlap.
   */
  private sift(cost: number): number {
    const { entries, stepCosts, frontier } = this;
    const { places } = frontier;
    const { ways } = stepCosts;
    let kept = frontier.start(cost);
    for (let i = kept, end = frontier.end(cost); i < end; i++) {
      const place = places[i];
      const entry = entries[place];
      if (entry >> 4 !== cost) continue;
      if (ways[place] === 0 && !stepCosts.isPlain(place)) this.spread(place);
      else places[kept++] = (place << 8) | ((ways[place] & 15) << 4) | (entry & 15);
    }
    return kept;
  }

  /** `spread`, for what `sift` has left. Most of a turn is spent here. */
  private spreadPlain(cost: number, end: number): void {
    const { entries, frontier, offers } = this;
    const { places } = frontier;
    const straight = (cost + 1) << 4;
    const turned = (cost + 2) << 4;
    let near = frontier.end(cost + 1);
    let far = frontier.end(cost + 2);
    for (let i = frontier.start(cost); i < end; i++) {
      const place = places[i] >> 8;
      const row = (places[i] & 255) << 2;
      const a = offers[row];
      places[near] = place + (a >> 4);
      near += offer(entries, place + (a >> 4), straight | (a & 15));
      const b = offers[row + 1];
      places[near] = place + (b >> 4);
      near += offer(entries, place + (b >> 4), straight | (b & 15));
      const c = offers[row + 2];
      places[far] = place + (c >> 4);
      far += offer(entries, place + (c >> 4), turned | (c & 15));
      const d = offers[row + 3];
      places[far] = place + (d >> 4);
      far += offer(entries, place + (d >> 4), turned | (d & 15));
    }
    frontier.endAt(cost + 1, near);
    frontier.endAt(cost + 2, far);
  }
}

/**
 * Offers a place a route. Returns 1 if that is its cheapest yet, and otherwise 0. Masks stand in for branches, which
 * are quicker on a regular map but take twice as long among scattered walls or sleepers.
 */
function offer(entries: Int32Array, place: Cell, route: Entry): number {
  const old = entries[place];
  const excess = ((route & ~15) - old) | 0;
  const ifBetter = ((excess + 15) | 0) >> 31;
  entries[place] = (old & ~ifBetter) | (route & (((excess - 1) | 0) >> 31));
  return ifBetter & 1;
}
