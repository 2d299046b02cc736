import type { Cell } from '../sim/grid';
import { barrierOf, type Edge } from '../sim/level';
import { centreOf, placeOf } from './places';
import type { Position } from './sight';
import type { View } from './view';

/** From a lever, a button or a plate to what it works, or from a teleporter to where it leads. */
export interface Wire {
  readonly from: Position;
  readonly to: Position;
  readonly isJump: boolean;
}

/** Those of which both ends have been seen. */
export function knownWires({ level, cells }: View): Wire[] {
  const { grid, levers, buttons, plates, teleporters } = level;
  const isFound = (end: Edge | { at: Cell }): boolean =>
    cells.isSeen(end.at) || ('side' in end && cells.isSeen(grid.next(end.at, end.side)));
  const worked = [...levers, ...buttons, ...plates]
    .filter(({ at }) => cells.isSeen(at))
    .flatMap((trigger) =>
      trigger.opens
        .map((latch) => barrierOf(level, latch))
        .filter(isFound)
        .map((barrier) => ({ from: placeOf(grid, trigger), to: placeOf(grid, barrier), isJump: false })),
    );
  const jumps = [...teleporters]
    .filter((ends) => ends.every((cell) => cells.isSeen(cell)))
    .map(([from, to]) => ({ from: centreOf(grid, from), to: centreOf(grid, to), isJump: true }));
  return [...worked, ...jumps];
}
