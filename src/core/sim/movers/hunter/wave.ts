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
   * Nearly all of a turn's time is spent here, so this is `spread` unrolled for places whose steps cost 1. Such a step
   * goes straight on into a route, or turns into it. One that would reverse comes from a place that is cheaper already.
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
      if (steps & IN_NORTH && !(entry & SOUTH)) {
        const added = offer(entries, place + stride, (entry & NORTH ? straight : turned) | NORTH);
        places[entry & NORTH ? near : far] = place + stride;
        if (entry & NORTH) near += added;
        else far += added;
      }
      if (steps & IN_EAST && !(entry & WEST)) {
        const added = offer(entries, place - 1, (entry & EAST ? straight : turned) | EAST);
        places[entry & EAST ? near : far] = place - 1;
        if (entry & EAST) near += added;
        else far += added;
      }
      if (steps & IN_SOUTH && !(entry & NORTH)) {
        const added = offer(entries, place - stride, (entry & SOUTH ? straight : turned) | SOUTH);
        places[entry & SOUTH ? near : far] = place - stride;
        if (entry & SOUTH) near += added;
        else far += added;
      }
      if (steps & IN_WEST && !(entry & EAST)) {
        const added = offer(entries, place + 1, (entry & WEST ? straight : turned) | WEST);
        places[entry & WEST ? near : far] = place + 1;
        if (entry & WEST) near += added;
        else far += added;
      }
    }
    frontier.endAt(cost + 1, near);
    frontier.endAt(cost + 2, far);
    for (let i = first; i < tolled; i++) this.spread(places[i]);
    frontier.endAt(cost, frontier.start(cost));
    this.expanded += length;
  }
}
