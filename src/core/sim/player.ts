import type { Command } from './command';
import type { Direction } from './direction';
import type { GameEvent } from './events';
import type { Cell } from './grid';
import { edgeKey } from './level';
import { NOBODY, type State } from './state';
import { CRATE, isFloor, isWayOpen, PIT, WALL, withTerrain } from './tile';

/** Does the player's command. If it cannot be done, changes nothing and returns false. */
export function obey(state: State, command: Command, events: GameEvent[]): boolean {
  switch (command.verb) {
    case 'wait':
      events.push({ kind: 'wait' });
      return true;
    case 'step':
      return walk(state, command.direction, events);
    case 'use':
      return use(state, command.direction, events);
    default:
      // The player carries no weapon.
      return false;
  }
}

function walk(state: State, direction: Direction, events: GameEvent[]): boolean {
  const from = state.player;
  const to = state.grid.next(from, direction);
  if (!isFloor(state.tiles[to]) || !canEnter(state, from, direction)) return false;
  if (state.tiles[to] & CRATE && !push(state, to, direction, events)) return false;
  state.player = to;
  events.push({ kind: 'step', from, direction });
  return true;
}

function push(state: State, from: Cell, direction: Direction, events: GameEvent[]): boolean {
  const to = state.grid.next(from, direction);
  const tile = state.tiles[to];
  if (tile & (WALL | CRATE) || !canEnter(state, from, direction)) return false;
  state.setTile(from, state.tiles[from] & ~CRATE);
  state.setTile(to, tile & PIT ? withTerrain(tile, state.level.ground) : tile | CRATE);
  events.push({ kind: 'push', from, direction });
  if (tile & PIT) events.push({ kind: 'fill', at: to });
  return true;
}

function canEnter(state: State, from: Cell, direction: Direction): boolean {
  const to = state.grid.next(from, direction);
  return isWayOpen(state.tiles[from], state.tiles[to], direction) && state.occupant(to) === NOBODY;
}

function use(state: State, direction: Direction, events: GameEvent[]): boolean {
  const { usables, levers, doors } = state.level;
  const usable = usables.get(edgeKey(state.player, direction));
  if (usable?.kind === 'lever') {
    for (const door of levers[usable.index].opens) state.flipLatch(door);
    events.push({ kind: 'lever', lever: usable.index });
    return true;
  }
  if (!usable || !doors[usable.index].byHand) return false;
  state.flipLatch(usable.index);
  return true;
}
