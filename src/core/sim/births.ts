import { NOBODY } from './bodies';
import { headingOf, originOf } from './choice';
import { precedes } from './direction';
import type { Cell } from './grid';
import type { Proceedings } from './proceedings';
import type { State } from './state';

/** The first of a creature's parts or young that is absent, or NOBODY. */
export function nextUnborn({ level, bodies }: State, parent: number): number {
  for (let child = parent + 1; child <= parent + level.creatures[parent].parts; child++) {
    if (!bodies.isPresent(child)) return child;
  }
  return NOBODY;
}

/** Births come after steps, and only into cells that are still empty. Precedence settles two into one cell. */
export function settleBirths({ state, events }: Proceedings, parents: readonly number[], choices: Int32Array): void {
  if (parents.length === 0) return;
  const { grid, bodies } = state;
  const wayOf = (parent: number) => headingOf(choices[parent]);
  const winners = new Map<Cell, number>();
  for (const parent of parents) {
    const cell = grid.next(originOf(choices[parent]), wayOf(parent));
    const rival = winners.get(cell);
    if (bodies.occupant(cell) !== NOBODY) continue;
    if (rival === undefined || precedes(wayOf(parent), wayOf(rival))) winners.set(cell, parent);
  }
  for (const [cell, parent] of winners) {
    const creature = nextUnborn(state, parent);
    bodies.put(creature, cell, wayOf(parent));
    events.push({ kind: 'spawn', creature, from: originOf(choices[parent]), direction: wayOf(parent) });
  }
}
