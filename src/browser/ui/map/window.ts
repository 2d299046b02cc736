import type { Grid } from '../../../core/sim/grid';
import type { Position } from '../../../core/view/sight';

/** The part of the level that a map shows, in cells. */
export interface MapWindow {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Six whole cells on each side of the player's, and a glimpse of the seventh. */
const SPAN = 14;
/** Only this much is shown of the wall round a level. */
const BORDER = 0.3;
/** A mapped level up to this size is shown whole, so that the map holds still like a board. */
const BOARD = 17;

function extent(cells: number, eye: number, isMapped: boolean, trim: number): [start: number, length: number] {
  if (!isMapped) return [eye - SPAN / 2, SPAN];
  if (cells <= BOARD) return [trim, cells - 2 * trim];
  return [Math.min(Math.max(eye - SPAN / 2, trim), cells - trim - SPAN), SPAN];
}

export function windowOn(grid: Grid, eye: Position, isMapped: boolean, isWalled: boolean): MapWindow {
  const trim = (isWalled ? 1 : 0) - BORDER;
  const [left, width] = extent(grid.width, eye.x, isMapped, trim);
  const [top, height] = extent(grid.height, eye.y, isMapped, trim);
  return { left, top, width, height };
}

export const overlaps = ({ left, top, width, height }: MapWindow, { x, y }: Position, size = 1): boolean =>
  x + size / 2 > left && x - size / 2 < left + width && y + size / 2 > top && y - size / 2 < top + height;
