import { DX, DY } from '../sim/direction';
import type { Cell, Grid } from '../sim/grid';
import type { Edge } from '../sim/level';
import type { Position } from './sight';

/** The centre of a cell, or of the square body whose top left it is. */
export const centreOf = (grid: Grid, cell: Cell, size = 1): Position => ({
  x: grid.x(cell) + size / 2,
  y: grid.y(cell) + size / 2,
});

/** The middle of one side of a cell. */
export const middleOf = (grid: Grid, { at, side }: Edge): Position => ({
  x: grid.x(at) + 0.5 + DX[side] / 2,
  y: grid.y(at) + 0.5 + DY[side] / 2,
});

/** Where a thing is that may lie on a cell or on one side of it. */
export const placeOf = (grid: Grid, thing: Edge | { at: Cell }): Position =>
  'side' in thing ? middleOf(grid, thing) : centreOf(grid, thing.at);

export const between = (from: Position, to: Position, fraction: number): Position => ({
  x: from.x + (to.x - from.x) * fraction,
  y: from.y + (to.y - from.y) * fraction,
});

/** A step, which may be onto a teleporter: then it ends with a jump from there. */
export const glide = (from: Position, to: Position, fraction: number, portal?: Position): Position =>
  between(from, fraction < 1 ? (portal ?? to) : to, fraction);

/** Degrees clockwise from north, from 0 up to 360. */
export const compassBearing = (from: Position, to: Position): number =>
  ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;

/** The turn from one bearing to another the short way round, in degrees clockwise. */
export const turnBetween = (from: number, to: number): number => ((((to - from) % 360) + 540) % 360) - 180;

export const distance = (a: Position, b: Position): number => Math.hypot(a.x - b.x, a.y - b.y);
