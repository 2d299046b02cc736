import { DIRECTIONS, type Direction, opposite } from '../sim/direction';
import { isExitOpen } from '../sim/goal';
import type { Cell } from '../sim/grid';
import { edgeKey } from '../sim/level';
import { LOCKED, type State } from '../sim/state';
import { CRATE, EXIT, isBarred, isFloor, SECRET, SPIKES, shutBit } from '../sim/tile';
import { isBare } from '../sim/ways';
import { cellsWith, foeCells } from './landmarks';
import { RelaxedMap } from './relaxed-map';
import { HOPELESS } from './target';

/** The bot's idea of where to go: the way to the exit, to the nearest foe, or to a crate that it could push nearer a plate. */
export class BotRoute {
  private readonly exits: Cell[];
  private pushes = new Map<Cell, Direction>();
  private walks?: Int32Array;

  constructor(private readonly state: State) {
    this.exits = cellsWith(state, EXIT);
  }

  /** To be called when a tile, a latch, the pack or a wanted foe has changed. */
  forget(): void {
    this.walks = undefined;
  }

  /** The steps from the player's cell to the goal; HOPELESS if there is no way. */
  get here(): number {
    this.walks ??= this.measure();
    return this.walks[this.state.player];
  }

  /** The steps that would be left after one in a direction, were nothing in the way. */
  after(direction: Direction): number {
    const { grid, level, player } = this.state;
    if (this.here === 0 && this.pushes.get(player) === direction) return -1;
    const next = grid.next(player, direction);
    return this.walks?.[level.teleporters.get(next) ?? next] ?? HOPELESS;
  }

  /** A way that is open and safe, else one over spikes and through crates, else up to whatever shuts the shortest. */
  private measure(): Int32Array {
    const { state } = this;
    const map = new RelaxedMap(state);
    const goals = this.goals();
    for (const shunned of [SPIKES | CRATE, 0]) {
      const walks = map.walksTo(goals, (from, direction) => this.mayStep(from, direction, shunned));
      if (walks[state.player] < HOPELESS) return walks;
    }
    return map.walksTo(goals);
  }

  private goals(): Cell[] {
    const { state } = this;
    if (state.level.goal !== 'plates') return isExitOpen(state) ? this.exits : foeCells(state);
    this.pushes = usefulPushes(state);
    return [...this.pushes.keys()];
  }

  private mayStep(from: Cell, direction: Direction, shunned: number): boolean {
    const { state } = this;
    const { grid, level, tiles, latches, player } = state;
    const tile = tiles[from];
    if (from !== player && (tile & shunned || !(isFloor(tile) || tile & SECRET))) return false;
    if (isBarred(tile, tiles[grid.next(from, direction)], direction)) return false;
    const door = tile & shutBit(direction) ? level.usables.get(edgeKey(from, direction))?.index : undefined;
    if (door === undefined) return true;
    return level.doors[door].unwired && (!(latches.get(door) & LOCKED) || state.count('keys') > 0);
  }
}

/** Where to stand, and which way to step, to push a loose crate nearer to a bare plate. */
function usefulPushes(state: State): Map<Cell, Direction> {
  const { grid, level, tiles } = state;
  const plates = new Set(level.plates.map(({ at }) => at));
  const counts = new RelaxedMap(state).pushesTo([...plates].filter((at) => !(tiles[at] & CRATE)));
  const pushes = new Map<Cell, Direction>();
  for (const crate of cellsWith(state, CRATE)) {
    for (const direction of plates.has(crate) ? [] : DIRECTIONS) {
      const [from, to] = [grid.next(crate, opposite(direction)), grid.next(crate, direction)];
      if (counts[to] < counts[crate] && isBare(state, from) && !(tiles[to] & CRATE)) pushes.set(from, direction);
    }
  }
  return pushes;
}
