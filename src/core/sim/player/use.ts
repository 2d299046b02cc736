import { NOBODY } from '../bodies';
import type { Direction } from '../direction';
import { flipLatch } from '../doors';
import type { Refusal } from '../events';
import { edgeKey } from '../level';
import type { Proceedings } from '../proceedings';
import { LOCKED, OPEN } from '../state';
import { SECRET, smashed } from '../tile';

export function use(turn: Proceedings, direction: Direction): Refusal | undefined {
  const { state, events } = turn;
  const { usables, levers, buttons } = state.level;
  const usable = usables.get(edgeKey(state.player, direction));
  switch (usable?.kind) {
    case 'door':
      return workDoor(turn, usable.index);
    case 'lever':
      for (const latch of levers[usable.index].opens) flipLatch(state, latch);
      events.push({ kind: 'lever', lever: usable.index });
      return;
    case 'button':
      // One more, for the end of this turn.
      state.timers.set(usable.index, buttons[usable.index].turns + 1);
      events.push({ kind: 'button', button: usable.index });
      return;
    default:
      return openSecret(turn, direction);
  }
}

function workDoor({ state, events }: Proceedings, door: number): Refusal | undefined {
  if (!state.level.doors[door].unwired) return 'nothing';
  if (!(state.latches.get(door) & LOCKED)) flipLatch(state, door);
  else if (state.count('keys') === 0) return 'locked';
  else {
    state.gain('keys', -1);
    state.latches.set(door, OPEN);
    events.push({ kind: 'unlock', door });
  }
}

function openSecret({ state, events }: Proceedings, direction: Direction): Refusal | undefined {
  const at = state.grid.next(state.player, direction);
  if (!(state.tiles[at] & SECRET) || state.bodies.occupant(at) !== NOBODY) return 'nothing';
  state.setTile(at, smashed(state.tiles[at], state.level.ground));
  events.push({ kind: 'secret', at });
}
