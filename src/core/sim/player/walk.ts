import { NOBODY } from '../bodies';
import type { Direction } from '../direction';
import { flipLatch } from '../doors';
import type { Refusal } from '../events';
import type { Cell } from '../grid';
import { STOCKS } from '../pack';
import type { Proceedings } from '../proceedings';
import type { State } from '../state';
import { CRATE, hasTerrain, isFloor, PIT, ROUGH, WALL, withTerrain } from '../tile';
import { landingOf, tread } from '../traps';
import { isOpen } from '../ways';

export function walk(turn: Proceedings, direction: Direction): Refusal | undefined {
  const { state, events } = turn;
  const from = state.player;
  const to = state.grid.next(from, direction);
  if (state.held > 0) return 'held';
  if (!isFloor(state.tiles[to]) || !canEnter(state, from, direction)) return 'blocked';
  if (state.tiles[to] & CRATE && !push(turn, to, direction)) return 'blocked';
  state.player = to;
  events.push({ kind: 'step', from, direction });
  leave(state, from);
  tread(turn, to);
  const landing = landingOf(state, to);
  if (landing !== undefined) {
    state.player = landing;
    events.push({ kind: 'teleport', from: to, to: landing });
  }
  pickUp(turn);
}

function push({ state, events }: Proceedings, from: Cell, direction: Direction): boolean {
  const to = state.grid.next(from, direction);
  const tile = state.tiles[to];
  if (tile & (WALL | CRATE | ROUGH) || !canEnter(state, from, direction)) return false;
  state.setTile(from, state.tiles[from] & ~CRATE);
  state.setTile(to, tile & PIT ? withTerrain(tile, state.level.ground) : tile | CRATE);
  events.push({ kind: 'push', from, direction });
  if (tile & PIT) events.push({ kind: 'fill', at: to });
  return true;
}

const canEnter = (state: State, from: Cell, direction: Direction): boolean =>
  isOpen(state, from, direction) && state.bodies.occupant(state.grid.next(from, direction)) === NOBODY;

/** A trapdoor that nothing works gives way behind the player. */
function leave(state: State, cell: Cell): void {
  const { trapdoorAt, trapdoors, doors, ground } = state.level;
  const trapdoor = trapdoorAt.get(cell);
  if (trapdoor === undefined || !trapdoors[trapdoor].unwired || hasTerrain(state.tiles[cell], ground)) return;
  flipLatch(state, doors.length + trapdoor);
}

function pickUp({ state, events }: Proceedings): void {
  const item = state.level.itemAt.get(state.player);
  if (item === undefined || state.taken.get(item)) return;
  const { gives, price } = state.level.items[item];
  if (price > state.count('gold')) {
    events.push({ kind: 'leave', item });
    return;
  }
  if (price > 0) events.push({ kind: 'buy', item });
  state.gain('gold', -price);
  state.taken.set(item, 1);
  for (const stock of STOCKS) state.gain(stock, gives[stock] ?? 0);
  events.push({ kind: 'take', item });
}
