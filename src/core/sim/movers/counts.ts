import type { TileCache } from '../caches';
import { type Heading, PRECEDENCE } from '../direction';
import type { Cell } from '../grid';
import { HABITATS, type Habitat } from '../kind';
import type { State } from '../state';
import { ARROW, FIXED } from '../tile';
import { isBare, isClear } from '../ways';
import { clearInRange } from './search-range';

export const NO_COUNT = 0x7fffffff;
const OUT_OF_RANGE = NO_COUNT - 1;
const NOT_COUNTED = -1;
/** Set in every known entry of `links`, so that a cell with no way on is not unknown. */
const KNOWN = 1 << 8;

/**
 * Eight-way steps to the player, as a brain counts them: breadth first, and only as far as those that ask. Wall and
 * water never reach the player, so each mass of them is counted from its own cells nearest to the player.
 */
class Counts implements TileCache {
  private readonly counts: Int32Array;
  /** For each cell, a bit for each heading in which the count spreads. Worked out on demand, and kept. */
  private readonly links: Uint16Array;
  private readonly queue: Int32Array;
  private head = 0;
  private tail = 0;
  private source = NOT_COUNTED;

  constructor(
    private readonly state: State,
    private readonly habitat: Habitat,
  ) {
    this.counts = new Int32Array(state.grid.cellCount);
    this.links = new Uint16Array(state.grid.cellCount);
    this.queue = new Int32Array(state.grid.cellCount);
  }

  forget(cell: Cell, flipped: number): void {
    if (flipped === FIXED) return;
    this.source = NOT_COUNTED;
    this.links[cell] = 0;
    for (const heading of PRECEDENCE) this.links[this.state.grid.next(cell, heading)] = 0;
  }

  /** Counts until a cell and its neighbours have theirs. The cell must be in range. */
  reach(cell: Cell): void {
    if (this.source !== this.state.player) this.restart();
    if (this.habitat === 'floor') this.spread(cell);
    else if (this.counts[cell] === NO_COUNT) this.countMass(cell);
  }

  /** Call `reach` first. */
  at(cell: Cell): number {
    return this.counts[cell] === OUT_OF_RANGE ? NO_COUNT : this.counts[cell];
  }

  /** The count of a neighbour, or NO_COUNT if the brain sees the way there blocked. */
  beyond(cell: Cell, heading: Heading): number {
    return this.isJoined(cell, heading) ? this.at(this.state.grid.next(cell, heading)) : NO_COUNT;
  }

  private isJoined(cell: Cell, heading: Heading): boolean {
    return this.habitat === 'wall' || isClear(this.state, cell, heading);
  }

  private isHome(cell: Cell): boolean {
    const { state } = this;
    const { grid, tiles } = state;
    if (this.habitat === 'floor') return isBare(state, cell) && (tiles[cell] & ARROW) === 0;
    return HABITATS[this.habitat](tiles[cell]) && grid.contains(grid.x(cell), grid.y(cell));
  }

  private learn(cell: Cell): number {
    let ways = KNOWN;
    for (const heading of PRECEDENCE) {
      if (this.isHome(this.state.grid.next(cell, heading)) && this.isJoined(cell, heading)) ways |= 1 << heading;
    }
    this.links[cell] = ways;
    return ways;
  }

  private restart(): void {
    this.source = this.state.player;
    clearInRange(this.counts, this.state, 1, NO_COUNT, OUT_OF_RANGE);
    this.head = this.tail = 0;
    if (this.habitat === 'floor') this.start(this.source);
  }

  private start(cell: Cell): void {
    this.counts[cell] = 0;
    this.queue[this.tail++] = cell;
  }

  /** Goes on until a cell has passed its count to its neighbours; without one, to the end. */
  private spread(until?: Cell): void {
    const { counts, queue, links } = this;
    const { offsets } = this.state.grid;
    let { head, tail } = this;
    while (head < tail && (until === undefined || counts[queue[head]] <= counts[until])) {
      const from = queue[head++];
      const count = counts[from] + 1;
      for (let ways = (links[from] || this.learn(from)) & ~KNOWN; ways !== 0; ways &= ways - 1) {
        const to = from + offsets[31 - Math.clz32(ways & -ways)];
        if (counts[to] !== NO_COUNT) continue;
        counts[to] = count;
        queue[tail++] = to;
      }
    }
    this.head = head;
    this.tail = tail;
  }

  /** Spreads once to find the mass that holds a cell, and again from its cells nearest to the player. */
  private countMass(cell: Cell): void {
    const { grid, player } = this.state;
    this.head = this.tail = 0;
    this.start(cell);
    this.spread();
    const mass = this.queue.slice(0, this.tail);
    const gaps = mass.map((each) => grid.gap(player, each));
    const least = gaps.reduce((a, b) => Math.min(a, b));
    this.head = this.tail = 0;
    mass.forEach((each, i) => {
      if (gaps[i] === least) this.start(each);
      else this.counts[each] = NO_COUNT;
    });
    this.spread();
  }
}

const KEYS: Record<Habitat, number> = { floor: 0, wall: 1, water: 2 };

/** The counts around a cell, ready to be read. */
export function countsAt(state: State, habitat: Habitat, cell: Cell): Counts {
  const key = KEYS[habitat];
  const counts = state.caches.get(Counts, key) ?? state.caches.add(Counts, key, new Counts(state, habitat));
  counts.reach(cell);
  return counts;
}
