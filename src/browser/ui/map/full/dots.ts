import type { Position } from '../../../../core/view/sight';
import { type MapWindow, overlaps } from '../window';

/** Gives what paints a thing from far off: a square of so many cells, which never shrinks out of sight. */
export function dotsOn(context: CanvasRenderingContext2D, window: MapWindow, zoom: number) {
  let last = '';
  return (colour: string, at: Position, cells: number): void => {
    const side = Math.max(cells, 0.16 / zoom);
    if (!overlaps(window, at, side)) return;
    if (colour !== last) context.fillStyle = last = colour;
    context.fillRect(at.x - side / 2, at.y - side / 2, side, side);
  };
}
