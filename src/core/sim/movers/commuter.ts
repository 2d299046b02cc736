import type { TileCache } from '../caches';
import { STAY } from '../choice';
import { PRECEDENCE, reverse } from '../direction';
import type { Cell } from '../grid';
import type { Mover } from '../kind';
import type { State } from '../state';
import { FIXED } from '../tile';
import { isBare, isFreeStep, isOpen } from '../ways';

/** Routes to a station stay within this many cells of it. */
export const STATION_REACH = 20;

/** Walks from station to station by the shortest open way. Its memo is the station that it is bound for. */
export const commuter: Mover = {
  aims: true,
  givesWay: true,

  choose(state, creature) {
    const { level, grid, bodies, caches, player } = state;
    const place = bodies.placeOf(creature);
    const station = level.creatures[creature].stations[bodies.memoOf(creature)];
    const routes = caches.get(Routes, station) ?? caches.add(Routes, station, new Routes(state, station));
    const steps = routes.from(place);
    const step = PRECEDENCE.find((heading) => {
      const next = grid.next(place, heading);
      return routes.from(next) < steps && next !== player && isFreeStep(state, place, heading);
    });
    return Number.isFinite(steps) ? (step ?? STAY) : STAY;
  },

  follow({ state: { level, bodies } }, creature) {
    const { stations } = level.creatures[creature];
    const bound = bodies.memoOf(creature);
    if (bodies.placeOf(creature) === stations[bound]) bodies.setMemo(creature, (bound + 1) % stations.length);
  },
};

/** The steps to one station from the cells around it, by the rules of the way and heedless of creatures. */
class Routes implements TileCache {
  private steps?: Map<Cell, number>;

  constructor(
    private readonly state: State,
    private readonly station: Cell,
  ) {}

  forget(cell: Cell, flipped: number): void {
    if (flipped !== FIXED && this.state.grid.gap(cell, this.station) <= STATION_REACH) this.steps = undefined;
  }

  from(cell: Cell): number {
    this.steps ??= this.search();
    return this.steps.get(cell) ?? Number.POSITIVE_INFINITY;
  }

  private search(): Map<Cell, number> {
    const { state, station } = this;
    const steps = new Map([[station, 0]]);
    for (const [to, count] of steps) {
      for (const heading of PRECEDENCE) {
        const from = state.grid.next(to, heading);
        if (!isBare(state, from) || steps.has(from) || state.grid.gap(from, station) > STATION_REACH) continue;
        if (isOpen(state, from, reverse(heading))) steps.set(from, count + 1);
      }
    }
    return steps;
  }
}
