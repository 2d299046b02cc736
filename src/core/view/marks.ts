import { blastOf } from '../sim/clocks';
import { WAIT } from '../sim/command';
import { DX, DY, type Heading } from '../sim/direction';
import type { GameEvent } from '../sim/events';
import type { Cell } from '../sim/grid';
import { FUSE, type State } from '../sim/state';
import { foresee } from '../sim/step';
import { centreOf } from './places';
import type { Position } from './sight';
import type { Snapshot } from './snapshot';

export type MarkKind =
  /** What comes if the player waits. A creature's mark lies on the cells that it would enter, break or strike. */
  | 'step'
  | 'bonk'
  | 'smash'
  | 'gaze'
  | 'strike'
  /** On each cell that a shot or a hook would hit, and on each that a lit bomb will. */
  | 'blast'
  /** A step onto this cell costs a heart; does, for a cause that the player cannot know; or has yet to be tried. */
  | 'danger'
  | 'mystery'
  | 'pending'
  /** On a lever, a button or a plate, once for each thing that it works. */
  | 'wire'
  /** Where a previewed command would leave a creature, and the player. */
  | 'ghost'
  | 'self'
  /** A hint: a step onto this cell, and any other command to give on it. */
  | 'way'
  | 'deed'
  /** Where the blow that lost the game came from. */
  | 'culprit';

/** A sign on the floor and on the map. */
export interface Mark extends Position {
  readonly kind: MarkKind;
  readonly creature?: number;
  readonly direction: Heading;
  /** Cells across the direction; a mark is one cell deep. */
  readonly width: number;
  /** For a bomb: the commands until it goes off. */
  readonly countdown?: number;
  /** For a wire: the offset to what it works. */
  readonly reach?: Position;
}

export interface Outlook {
  readonly marks: Mark[];
  /** The creatures that are wound up to fire. */
  readonly charged: Set<number>;
}

export function outlookOf(state: State, { creatures }: Snapshot): Outlook {
  if (state.status !== 'playing') return { marks: [], charged: new Set() };
  const isNear = (event: GameEvent): boolean =>
    'creature' in event &&
    event.creature !== undefined &&
    creatures.has(event.creature - (event.kind === 'spawn' ? state.level.creatures[event.creature].ordinal : 0));
  const events = creatures.size > 0 ? foresee(state, WAIT).filter(isNear) : [];
  return {
    marks: [...bombMarks(state), ...events.flatMap((event) => marksOf(state, event))],
    charged: new Set(events.flatMap((event) => (event.kind === 'fire' ? [event.creature] : []))),
  };
}

function bombMarks(state: State): Mark[] {
  return Array.from({ length: FUSE }, (_, fuse) => fuse).flatMap((fuse) => {
    const at = state.fuses.get(fuse);
    return at === 0
      ? []
      : blastOf(state, at).map((cell) => ({ ...markAt(state, 'blast', cell, 0), countdown: fuse + 1 }));
  });
}

function marksOf(state: State, event: GameEvent): Mark[] {
  if (!('creature' in event && 'from' in event && 'direction' in event)) return [];
  const { grid, level } = state;
  const { creature, from, direction } = event;
  const ahead = (kind: Mark['kind']): Mark => markAt(state, kind, grid.next(from, direction), direction, creature);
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
      return [ahead('step')];
    case 'strike':
      return [ahead('strike')];
    case 'hook':
      return [ahead('blast')];
    case 'fire':
      return Array.from({ length: grid.gap(event.to, from) }, (_, i) =>
        markAt(state, 'blast', from + (i + 1) * grid.offsets[direction], direction, creature),
      );
    default:
      return [];
  }
}

function markAt({ grid }: State, kind: Mark['kind'], cell: Cell, direction: Heading, creature?: number): Mark {
  return { kind, creature, direction, width: 1, ...centreOf(grid, cell) };
}
