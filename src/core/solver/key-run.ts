import type { Cell } from '../sim/grid';
import { edgeKey } from '../sim/level';
import { LOCKED, type State } from '../sim/state';
import { Charts } from './charts';
import { RelaxedMap } from './relaxed-map';
import { HOPELESS } from './target';

/** What a key that is still to be fetched seems to cost in turns, besides the walk. */
const KEY_TURNS = 20;

/** Leads the fast search to a key first, while a locked door shuts off the exits. */
export class KeyRun {
  private readonly map: RelaxedMap;
  /** By the set of doors that are locked, and by the set of keys that lie about. */
  private readonly exitWalks: Charts;
  private readonly keyWalks: Charts;
  private readonly locks: number[];
  private readonly keys: number[];

  constructor(
    state: State,
    private readonly exits: readonly Cell[],
  ) {
    const { grid, doors, items } = state.level;
    this.map = new RelaxedMap(state);
    this.exitWalks = new Charts(grid);
    this.keyWalks = new Charts(grid);
    this.locks = doors.flatMap(({ locked }, door) => (locked ? door : []));
    this.keys = items.flatMap(({ gives }, item) => (gives.keys ? item : []));
  }

  hunch(state: State, toExit: number): number {
    const { level, latches, taken, player } = state;
    const keys = this.keys.filter((item) => !taken.get(item));
    const effort = keys.length * KEY_TURNS;
    if (keys.length === 0 || state.count('keys') > 0) return toExit + effort;
    const locks = this.locks.filter((door) => latches.get(door) & LOCKED);
    const openWalks = this.exitWalks.get(locks, () => this.walksPast(state, locks, this.exits));
    if (openWalks[player] < HOPELESS) return toExit;

    const cells = keys.map((item) => level.items[item].at);
    const keysAndLocks = [...keys, ...locks.map((door) => ~door)];
    const toKey = this.keyWalks.get(keysAndLocks, () => this.walksPast(state, locks, cells))[player];
    if (toKey === HOPELESS) return toExit + effort;
    // The way on from the farthest key is counted now, so that picking one up never seems a step back.
    const onward = this.exitWalks.get([], () => this.map.walksTo(this.exits));
    return effort + toKey + cells.reduce((most, at) => (onward[at] < HOPELESS ? Math.max(most, onward[at]) : most), 0);
  }

  private walksPast({ level }: State, locks: readonly number[], goals: readonly Cell[]): Int32Array {
    const locked = new Set(locks);
    return this.map.walksTo(goals, (from, direction) => {
      const usable = level.usables.get(edgeKey(from, direction));
      return !(usable?.kind === 'door' && locked.has(usable.index)) && this.map.mayStep(from, direction);
    });
  }
}
