import { blastOf, litBombs } from '../../sim/clocks';
import { DX, DY } from '../../sim/direction';
import type { GameEvent } from '../../sim/events';
import type { State } from '../../sim/state';
import { type Mark, type MarkKind, markAt } from '../marks';
import { centreOf } from '../places';
import type { Awareness } from './awareness';

/** The cells that lit bombs will blast. No turn need be tried to know them. */
export const bombMarks = (state: State): Mark[] =>
  litBombs(state).flatMap(({ at, turns }) =>
    blastOf(state, at).map((cell) => ({ ...markAt(state, 'blast', cell), countdown: turns })),
  );

/** What the known creatures do in a turn that has been tried, and what that turn breaks. */
export function intentMarks(state: State, events: readonly GameEvent[], awareness: Awareness): Mark[] {
  return events.flatMap((event) => {
    const creature = 'creature' in event ? event.creature : undefined;
    if (creature !== undefined && !awareness.ofCreature(creature)) return [];
    if (event.kind !== 'smash') return deedMarks(state, event);
    return awareness.cells.isSeen(event.at) ? [markAt(state, 'smash', event.at, 0, creature)] : [];
  });
}

function deedMarks(state: State, event: GameEvent): Mark[] {
  if (!('creature' in event && 'from' in event && 'direction' in event)) return [];
  const { grid, level } = state;
  const { creature, from, direction } = event;
  const line = (kind: MarkKind, length = 1): Mark[] =>
    Array.from({ length }, (_, i) =>
      markAt(state, kind, from + (i + 1) * grid.offsets[direction], direction, creature),
    );
  switch (event.kind) {
    case 'move':
    case 'balk':
    case 'bonk': {
      const { size } = level.creatures[creature];
      const { x, y } = centreOf(grid, from, size);
      const reach = (size + 1) / 2;
      const kind = event.kind === 'bonk' ? 'bonk' : 'step';
      return [{ kind, creature, direction, width: size, x: x + DX[direction] * reach, y: y + DY[direction] * reach }];
    }
    case 'spawn':
      return line('step');
    case 'strike':
      return line('strike');
    case 'hook':
      return line('blast');
    case 'fire':
      return line('blast', grid.gap(event.to, from));
    case 'beam':
      return line('gaze', grid.gap(event.to, from));
    default:
      return [];
  }
}
