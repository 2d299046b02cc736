import type { Cause } from './events';
import { HABITATS } from './kind';
import type { Proceedings } from './proceedings';
import type { State } from './state';

export function takeHearts({ state, events }: Proceedings, hearts: number): void {
  state.hearts = Math.max(0, state.hearts - hearts);
  if (state.hearts > 0 || state.status === 'lost') return;
  state.status = 'lost';
  events.push({ kind: 'lost' });
}

/** Removes a creature and its parts, or one part alone. */
export function kill({ state, events }: Proceedings, creature: number, cause: Cause): void {
  const { bodies, level } = state;
  const hadFoes = bodies.census.foes > 0;
  for (const each of [creature, ...bodies.partsOf(creature)]) {
    events.push({ kind: 'death', creature: each, at: bodies.placeOf(each), cause });
    bodies.remove(each);
  }
  if (level.goal === 'clear' && hadFoes && bodies.census.foes === 0) events.push({ kind: 'unseal' });
}

/** Whether any cell of a whole creature bears it. What cannot be killed clings on regardless. */
export function hasFooting({ level, bodies, tiles }: State, creature: number): boolean {
  const { kind, health } = level.creatures[creature];
  const bears = HABITATS[kind.habitat ?? 'floor'];
  return !Number.isFinite(health) || bodies.cellsOf(creature).some((cell) => bears(tiles[cell]));
}
