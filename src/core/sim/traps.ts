import type { Cell } from './grid';
import type { Proceedings } from './proceedings';
import type { State } from './state';
import { LOW_ROOF, SPIKES } from './tile';
import { isVacant } from './ways';

/** A foot comes down on a cell. */
export function tread({ state, events, blows }: Proceedings, at: Cell): void {
  if (!(state.tiles[at] & SPIKES)) return;
  events.push({ kind: 'spikes', at });
  blows.push({ cause: 'spikes', cells: [at], from: at, wounds: 1, hearts: 1, force: 0 });
}

/** Where a teleporter on this cell would send a body now, if there is one and its far end is empty. */
export function landingOf(state: State, from: Cell): Cell | undefined {
  const to = state.level.teleporters.get(from);
  return to !== undefined && isVacant(state, to) && to !== state.player ? to : undefined;
}

/** Sends on the creatures of one cell that have just stepped onto teleporters. Two bound for one cell both stay. */
export function teleportCreatures({ state, events }: Proceedings, moved: readonly number[]): void {
  const { level, bodies } = state;
  if (level.teleporters.size === 0) return;
  const travellers = new Map<Cell, number[]>();
  for (const creature of moved) {
    const { size, height, parts } = level.creatures[creature];
    const to = size === 1 && parts === 0 ? landingOf(state, bodies.placeOf(creature)) : undefined;
    if (to === undefined || (height > 1 && state.tiles[to] & LOW_ROOF)) continue;
    travellers.set(to, [...(travellers.get(to) ?? []), creature]);
  }
  for (const [to, [creature, rival]] of travellers) {
    if (rival !== undefined) continue;
    events.push({ kind: 'teleport', creature, from: bodies.placeOf(creature), to });
    bodies.move(creature, to, bodies.facingOf(creature));
  }
}
