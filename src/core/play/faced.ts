import { terrainOf } from '../content/terrain';
import { NOBODY } from '../sim/bodies';
import type { Direction } from '../sim/direction';
import { isDoorOpen } from '../sim/doors';
import { edgeKey } from '../sim/level';
import type { State } from '../sim/state';
import { CRATE } from '../sim/tile';

/** What lies in a direction from the player, for the prompt. */
export type Faced =
  | { kind: 'lever' }
  | { kind: 'door'; isOpen: boolean; worksBy: 'hand' | 'lever' | 'plate' }
  | { kind: 'creature'; name: string }
  | { kind: 'crate' | 'plate' | 'arrow' }
  | { kind: 'terrain'; name: ReturnType<typeof terrainOf>['name'] };

export function facedThing(state: State, direction: Direction): Faced {
  const { level, grid, player, tiles } = state;
  const usable = level.usables.get(edgeKey(player, direction));
  if (usable?.kind === 'lever') return { kind: 'lever' };
  if (usable?.kind === 'door') {
    const { unwired: byHand, plates } = level.doors[usable.index];
    const isOpen = isDoorOpen(state, usable.index);
    const worksBy = byHand ? 'hand' : plates.length > 0 ? 'plate' : 'lever';
    if (byHand || !isOpen) return { kind: 'door', isOpen, worksBy };
  }
  const cell = grid.next(player, direction);
  const creature = state.bodies.occupant(cell);
  if (creature !== NOBODY) return { kind: 'creature', name: level.creatures[creature].kind.name };
  if (tiles[cell] & CRATE) return { kind: 'crate' };
  if (level.plates.some(({ at }) => at === cell)) return { kind: 'plate' };
  if (level.arrows.some(({ at }) => at === cell)) return { kind: 'arrow' };
  return { kind: 'terrain', name: terrainOf(tiles[cell]).name };
}
