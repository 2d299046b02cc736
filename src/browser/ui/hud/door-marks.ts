import type { Cue } from '../../../core/view/cue';
import { compassBearing, turnBetween } from '../../../core/view/places';
import { castSight, type Position } from '../../../core/view/sight';
import type { View } from '../../../core/view/view';

/** A door that moved where the player could not see it. */
export interface DoorMark extends Position {
  readonly isOpen: boolean;
  readonly turn: number;
}

/** Marks fade by turns, not by the clock, so that a player who stops to think does not miss them. */
const LASTS_TURNS = 3;
/** Degrees to each side that are well within the picture at any window shape. */
const HALF_VIEW = 40;

export const isAhead = (eye: Position, yaw: number, thing: Position): boolean =>
  Math.abs(turnBetween(yaw, compassBearing(eye, thing))) <= HALF_VIEW;

function isInView({ cells, eye }: View, yaw: number, door: Position): boolean {
  if (!isAhead(eye, yaw, door)) return false;
  const nearSide = cells.grid.cell(
    Math.floor(door.x + Math.sign(eye.x - door.x) * 0.1),
    Math.floor(door.y + Math.sign(eye.y - door.y) * 0.1),
  );
  const ray = (compassBearing(eye, door) * Math.PI) / 180;
  let isReached = false;
  const visit = (cell: number): void => {
    isReached ||= cell === nearSide;
  };
  castSight(cells, eye, visit, ray, ray + 0.01);
  return isReached;
}

/** The marks after a frame; the same array if nothing changed. */
export function nextDoorMarks(
  marks: readonly DoorMark[],
  view: View,
  yaw: number,
  cues: readonly Cue[],
  turn: number,
): readonly DoorMark[] {
  const isCurrent = (mark: DoorMark): boolean => mark.turn <= turn && turn < mark.turn + LASTS_TURNS;
  let next = marks.every(isCurrent) ? marks : marks.filter(isCurrent);
  for (const { kind, x, y } of cues) {
    if (kind !== 'door-open' && kind !== 'door-close') continue;
    next = next.filter((mark) => mark.x !== x || mark.y !== y);
    if (!isInView(view, yaw, { x, y })) next = [...next, { x, y, turn, isOpen: kind === 'door-open' }];
  }
  return next;
}
