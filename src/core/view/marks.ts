import { WAIT } from '../sim/command';
import { type Direction, DX, DY } from '../sim/direction';
import { choiceDirection, isStrike, STAY } from '../sim/kind';
import type { State } from '../sim/state';
import { foresee } from '../sim/step';
import { centreOf } from './places';
import type { Position } from './sight';

/** What a creature will try if the player waits. It lies on the cells that it would enter, or strike. */
export interface Mark extends Position {
  readonly kind: 'step' | 'bonk' | 'strike';
  readonly creature: number;
  readonly direction: Direction;
  /** Cells across the direction; a mark is one cell deep. */
  readonly width: number;
}

export function marksOf(state: State, creatures: Iterable<number>): Mark[] {
  if (state.status !== 'playing') return [];
  const marks: Mark[] = [];
  for (const creature of creatures) {
    const { kind, size } = state.level.creatures[creature];
    const choice = kind.mover.choose(state, creature);
    if (choice === STAY) continue;
    const direction = choiceDirection(choice);
    if (isStrike(choice)) {
      marks.push({ kind: 'strike', creature, direction, width: 1, ...centreOf(state.grid, state.player) });
      continue;
    }
    const { x, y } = centreOf(state.grid, state.placeOf(creature), size);
    const ahead = (size + 1) / 2;
    marks.push({
      kind: 'step',
      creature,
      direction,
      width: size,
      x: x + DX[direction] * ahead,
      y: y + DY[direction] * ahead,
    });
  }
  if (marks.length === 0) return marks;
  const bonking = new Set(foresee(state, WAIT).flatMap((event) => (event.kind === 'bonk' ? [event.creature] : [])));
  return marks.map((mark) => (bonking.has(mark.creature) ? { ...mark, kind: 'bonk' } : mark));
}
