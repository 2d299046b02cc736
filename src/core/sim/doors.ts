import { NOBODY } from './bodies';
import { opposite } from './direction';
import { hasFooting, kill, takeHearts } from './harm';
import { type Barrier, barrierOf, type Trigger, wholeOf } from './level';
import type { Proceedings } from './proceedings';
import { OPEN, type State } from './state';
import { stirred } from './stirred';
import { CRATE, hasTerrain, PIT, shutBit, withTerrain } from './tile';

export function isDoorOpen(state: State, door: number): boolean {
  const { at, side } = state.level.doors[door];
  return (state.tiles[at] & shutBit(side)) === 0;
}

/** A lever has no state of its own, so it goes by whether its first latch is still as it began. */
export const isThrown = ({ level, latches }: State, { opens: [latch] }: Trigger): boolean =>
  ((latches.get(latch) & OPEN) !== 0) !== barrierOf(level, latch).open;

export function flipLatch({ latches }: State, latch: number): void {
  latches.set(latch, latches.get(latch) ^ OPEN);
}

/** Brings plates into line with what stands on them, and then doors and trapdoors with what works them. */
export function settleDoors(turn: Proceedings): void {
  // What falls may have been holding a door open.
  do {
    settlePlates(turn);
    swingDoors(turn);
  } while (turn.state.level.trapdoors.length > 0 && swingTrapdoors(turn));
}

function settlePlates({ state, events }: Proceedings): void {
  const { level, bodies, tiles, player } = state;
  for (const plate of stirred(state).plates) {
    const { at } = level.plates[plate];
    const down = player === at || bodies.occupant(at) !== NOBODY || (tiles[at] & CRATE) !== 0;
    if (Number(down) === state.plates.get(plate)) continue;
    state.plates.set(plate, Number(down));
    events.push({ kind: 'plate', plate, down });
  }
}

function swingDoors({ state, events }: Proceedings): void {
  const { doors } = state.level;
  for (const door of stirred(state).doors) {
    const open = isReleased(state, door, doors[door]) || isStraddled(state, door);
    if (open === isDoorOpen(state, door)) continue;
    const { at, side } = doors[door];
    const beyond = state.grid.next(at, side);
    state.setTile(at, state.tiles[at] ^ shutBit(side));
    state.setTile(beyond, state.tiles[beyond] ^ shutBit(opposite(side)));
    events.push({ kind: 'door', door, open });
  }
}

/** Returns whether a creature fell. */
function swingTrapdoors(turn: Proceedings): boolean {
  const { state, events } = turn;
  const { level, tiles, bodies } = state;
  const above = new Set<number>();
  for (const trapdoor of stirred(state).trapdoors) {
    const barrier = level.trapdoors[trapdoor];
    const { at } = barrier;
    // A crate has filled it for good.
    if (hasTerrain(tiles[at], level.ground)) continue;
    const open = isReleased(state, level.doors.length + trapdoor, barrier);
    if (open && bodies.occupant(at) !== NOBODY) above.add(wholeOf(level, bodies.occupant(at)));
    if (open === ((tiles[at] & PIT) !== 0)) continue;
    state.setTile(at, tiles[at] ^ PIT);
    events.push({ kind: 'trapdoor', trapdoor, open });
    if (tiles[at] & CRATE) {
      state.setTile(at, withTerrain(tiles[at] & ~CRATE, level.ground));
      events.push({ kind: 'fill', at });
    }
    if (open && at === state.player) {
      events.push({ kind: 'harm', cause: 'drop', damage: state.hearts, from: at });
      takeHearts(turn, state.hearts);
    }
  }
  const fallen = [...above].filter((creature) => !hasFooting(state, creature));
  for (const creature of fallen) kill(turn, creature, 'drop');
  return fallen.length > 0;
}

/** Its latch, reversed while all its plates are down or any of its buttons runs. */
function isReleased(state: State, latch: number, { plates, buttons }: Barrier): boolean {
  const isPressed =
    (plates.length > 0 && plates.every((plate) => state.plates.get(plate) === 1)) ||
    (buttons.length > 0 && buttons.some((button) => state.timers.get(button) > 0));
  return ((state.latches.get(latch) & OPEN) !== 0) !== isPressed;
}

/** A body that bends can lie along both sides of a closed door, so it only keeps one from closing. */
function isStraddled(state: State, door: number): boolean {
  const { level, grid, bodies } = state;
  const { at, side } = level.doors[door];
  const near = bodies.occupant(at);
  const far = bodies.occupant(grid.next(at, side));
  if (near === NOBODY || far === NOBODY) return false;
  return near === far || (wholeOf(level, near) === wholeOf(level, far) && isDoorOpen(state, door));
}
