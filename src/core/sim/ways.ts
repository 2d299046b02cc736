import { NOBODY } from './bodies';
import { type Direction, type Heading, isStraight, rotate, toward } from './direction';
import type { Cell } from './grid';
import type { State } from './state';
import { CRATE, isBarred, isFloor, isWayOpen, NO_DIAGONAL, shutBit, WALL } from './tile';

/** A diagonal lies between this direction and the next one clockwise. */
const firstLeg = (diagonal: Heading): Direction => (diagonal & 3) as Direction;

/** Whether doors and corners let anything pass to a neighbour. Sight and weapons ask no more than this. */
export function isClear({ tiles, grid }: State, from: Cell, heading: Heading): boolean {
  if (isStraight(heading)) return (tiles[from] & shutBit(heading)) === 0;
  const a = firstLeg(heading);
  const b = rotate(a, 1);
  return (
    ((tiles[from] & shutBit(a)) | (tiles[grid.next(from, a)] & (WALL | shutBit(b)))) === 0 ||
    ((tiles[from] & shutBit(b)) | (tiles[grid.next(from, b)] & (WALL | shutBit(a)))) === 0
  );
}

/** Whether the way is open for a step: it is clear, and no arrow or `+` forbids it. */
export function isOpen(state: State, from: Cell, heading: Heading): boolean {
  const here = state.tiles[from];
  const there = state.tiles[state.grid.next(from, heading)];
  if (isStraight(heading)) return isWayOpen(here, there, heading);
  const a = firstLeg(heading);
  if ((here | there) & NO_DIAGONAL || isBarred(here, there, a) || isBarred(here, there, rotate(a, 1))) return false;
  return isClear(state, from, heading);
}

/** Floor with no crate. */
export const isBare = ({ tiles }: State, cell: Cell): boolean => isFloor(tiles[cell]) && (tiles[cell] & CRATE) === 0;

/** Bare floor with no creature. The player may be there. */
export const isVacant = (state: State, cell: Cell): boolean =>
  isBare(state, cell) && state.bodies.occupant(cell) === NOBODY;

export const isFreeStep = (state: State, from: Cell, heading: Heading): boolean =>
  isVacant(state, state.grid.next(from, heading)) && isOpen(state, from, heading);

/** The cells along a line, as far as doors and corners allow, ending with the first that `stops` it. */
export function rayOf(state: State, from: Cell, heading: Heading, reach: number, stops: (at: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let at = from; cells.length < reach && isClear(state, at, heading); ) {
    at = state.grid.next(at, heading);
    cells.push(at);
    if (stops(at)) break;
  }
  return cells;
}

/** The cells that an eye sees along a line. */
export const gazeOf = (state: State, from: Cell, heading: Heading, reach: number): Cell[] =>
  rayOf(state, from, heading, reach, (at) => (state.tiles[at] & WALL) !== 0);

/** Whether no wall or closed door lies on the straight line between two cells. Either end may be a wall. */
export function isInSight(state: State, from: Cell, to: Cell): boolean {
  const { grid, tiles } = state;
  const dx = grid.x(to) - grid.x(from);
  const dy = grid.y(to) - grid.y(from);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  // Rounding the magnitude makes sight the same in a mirrored room.
  const stride = (offset: number, i: number): number =>
    Math.sign(offset) * (Math.round((Math.abs(offset) * (i + 1)) / steps) - Math.round((Math.abs(offset) * i) / steps));
  for (let i = 0, at = from; i < steps; i++) {
    const heading = toward(stride(dx, i), stride(dy, i));
    if ((i > 0 && tiles[at] & WALL) || !isClear(state, at, heading)) return false;
    at = grid.next(at, heading);
  }
  return true;
}
