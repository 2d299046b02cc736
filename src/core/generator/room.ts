import type { Command } from '../sim/command';
import type { Direction } from '../sim/direction';
import type { Cell } from '../sim/grid';

/** With the wall that it shares to the north and the west. */
export const [ROOM_WIDTH, ROOM_HEIGHT] = [10, 8];

export type Role = 'start' | 'route' | 'lair' | 'exit' | 'side' | 'shop' | 'shrine' | 'vault';

/** Inclusive bounds, in cells. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** An entry of a level's `things`, with cells in place of points. */
export interface Thing {
  readonly kind: string;
  readonly at: Cell;
  readonly to?: Cell;
  readonly stations?: readonly Cell[];
  readonly [key: string]: unknown;
}

/** A way through the wall between two rooms. */
export interface Link {
  /** The room that is nearer to the start, except on a way back. */
  readonly from: Room;
  readonly to: Room;
  readonly direction: Direction;
  /** A way `back` is a short cut that an arrow allows only toward the start. */
  kind: 'plain' | 'back' | 'secret' | 'locked';
  /** The cell in the wall. */
  at: Cell;
  /** A door or an arrow on that cell. */
  fitting?: Thing;
  /** The player is pursued here, and the proof shuts the door. */
  isShutBehind?: boolean;
}

export interface Room {
  /** Its cells, without its walls. */
  readonly box: Box;
  role: Role;
  /** Decides its templates and obstacles. It is the floor's, except in a world of regions. */
  depth: number;
  /** The rooms between it and the start. */
  distance: number;
  readonly links: Link[];
  wayIn?: Link;
  /** Only on the route. */
  wayOn?: Link;
  /** Where a visit begins and ends. Off the route they are the same. */
  entry: Cell;
  goal: Cell;
  /** Commands that lead from the one to the other. */
  moves: readonly Command[];
}

export const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

export const holds = (box: Box, x: number, y: number): boolean =>
  x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
