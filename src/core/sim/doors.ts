import { opposite } from './direction';
import type { GameEvent } from './events';
import type { Door } from './level';
import { NOBODY, type State } from './state';
import { CRATE, shutBit } from './tile';

export function isDoorOpen(state: State, door: number): boolean {
  const { at, side } = state.level.doors[door];
  return (state.tiles[at] & shutBit(side)) === 0;
}

/** Brings plates into line with what stands on them, and then doors with their latches and plates. */
export function settleDoors(state: State, events: GameEvent[]): void {
  const { plates, doors } = state.level;
  for (let plate = 0; plate < plates.length; plate++) {
    const { at } = plates[plate];
    const down = state.player === at || state.occupant(at) !== NOBODY || (state.tiles[at] & CRATE) !== 0;
    if (down === state.isPlateDown(plate)) continue;
    state.setPlateDown(plate, down);
    events.push({ kind: 'plate', plate, down });
  }
  for (let door = 0; door < doors.length; door++) {
    const open = state.isLatchOpen(door) !== isPressed(state, doors[door]) || isStraddled(state, doors[door]);
    if (open === isDoorOpen(state, door)) continue;
    const { at, side } = doors[door];
    const beyond = state.grid.next(at, side);
    state.setTile(at, state.tiles[at] ^ shutBit(side));
    state.setTile(beyond, state.tiles[beyond] ^ shutBit(opposite(side)));
    events.push({ kind: 'door', door, open });
  }
}

function isPressed(state: State, { plates }: Door): boolean {
  return plates.length > 0 && plates.every((plate) => state.isPlateDown(plate));
}

function isStraddled(state: State, { at, side }: Door): boolean {
  const creature = state.occupant(at);
  return creature !== NOBODY && creature === state.occupant(state.grid.next(at, side));
}
