import { DIRECTIONS, type Direction } from '../../direction';
import type { Cell, Grid } from '../../grid';
import { Frontier } from './frontier';
import { CLOSED, costAfter, offer } from './route-entry';
import { COST_BITS, type StepCosts, TOLLS, UNKNOWN } from './step-costs';

/** In an entry's mask. */
const NORTH = 1;
const EAST = 2;
const SOUTH = 4;
const WEST = 8;
/** In a place's step costs, if none has a toll: it can be entered going that way. */
const [IN_NORTH, IN_EAST, IN_SOUTH, IN_WEST] = DIRECTIONS.map((way) => 1 << (way * COST_BITS));
/** Spreading again costs about this many times as much, for each place, as the first spread. */
const RESPREAD_COST = 4;

/** Dijkstra's search over a flood's entries, which can stop and go on. */
export class Wave {
  private readonly frontier = new Frontier();
  /** Every place that costs this much or less has been expanded. */
  private expandedCost = 0;
  private expanded = 0;

  constructor(
    private readonly entries: Int32Array,
    private readonly stepCosts: StepCosts,
    private readonly grid: Grid,
  ) {}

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

  /**
   * `spread` and `offer`, unrolled for places whose steps all cost 1. Nearly all of a turn is spent here, and calls
   * would add a third to it. A step goes straight on into a route, or turns; one that reverses is never the cheapest.
   */
  private expand(cost: number): void {
    const { entries, stepCosts, frontier } = this;
    const length = frontier.end(cost) - frontier.start(cost);
    frontier.makeRoom(4 * length);
    const { places } = frontier;
    const { stride } = this.grid;
    const known = stepCosts.entries;
    const straight = (cost + 1) << 4;
    const turned = (cost + 2) << 4;
    const first = frontier.start(cost);
    let near = frontier.end(cost + 1);
    let far = frontier.end(cost + 2);
    let tolled = first;
    for (let i = first, end = first + length; i < end; i++) {
      const place = places[i];
      const entry = entries[place];
      if (entry >> 4 !== cost) continue;
      const steps = known[place] === UNKNOWN ? stepCosts.learn(place) : known[place];
      if (steps & TOLLS) {
        places[tolled++] = place;
        continue;
      }
      const south = place + stride;
      if (steps & IN_NORTH && entries[south] >= straight) {
        const route = entry & NORTH ? straight : turned;
        if (entries[south] > (route | 15)) {
          entries[south] = route | NORTH;
          places[entry & NORTH ? near++ : far++] = south;
        } else if (entries[south] >= route) entries[south] |= NORTH;
      }
      const west = place - 1;
      if (steps & IN_EAST && entries[west] >= straight) {
        const route = entry & EAST ? straight : turned;
        if (entries[west] > (route | 15)) {
          entries[west] = route | EAST;
          places[entry & EAST ? near++ : far++] = west;
        } else if (entries[west] >= route) entries[west] |= EAST;
      }
      const north = place - stride;
      if (steps & IN_SOUTH && entries[north] >= straight) {
        const route = entry & SOUTH ? straight : turned;
        if (entries[north] > (route | 15)) {
          entries[north] = route | SOUTH;
          places[entry & SOUTH ? near++ : far++] = north;
        } else if (entries[north] >= route) entries[north] |= SOUTH;
      }
      const east = place + 1;
      if (steps & IN_WEST && entries[east] >= straight) {
        const route = entry & WEST ? straight : turned;
        if (entries[east] > (route | 15)) {
          entries[east] = route | WEST;
          places[entry & WEST ? near++ : far++] = east;
        } else if (entries[east] >= route) entries[east] |= WEST;
      }
    }
    frontier.endAt(cost + 1, near);
    frontier.endAt(cost + 2, far);
    for (let i = first; i < tolled; i++) this.spread(places[i]);
    frontier.endAt(cost, frontier.start(cost));
    this.expanded += length;
  }
}
