import type { Heading } from '../sim/direction';
import type { Cell, Grid } from '../sim/grid';
import { centreOf } from './places';
import type { Position } from './sight';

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

export function markAt(
  { grid }: { grid: Grid },
  kind: MarkKind,
  cell: Cell,
  direction: Heading = 0,
  creature?: number,
): Mark {
  return { kind, creature, direction, width: 1, ...centreOf(grid, cell) };
}
