import { Pen } from '../../ui/map/pen';
import type { Framing } from './viewport';

/** The plan's canvas, transformed so that a unit is a cell: the centre of [x, y] is at x + 0.5, y + 0.5. */
export interface Sheet extends Framing {
  readonly context: CanvasRenderingContext2D;
  readonly pen: Pen;
}

/** Paints over the level, and under the cursor. The plan is painted again when a signal that it read changes. */
export type Overlay = (sheet: Sheet) => void;

/** A larger plan is stretched: the processor draws it, and pays by the pixel. */
const MOST_PIXELS = 2200 * 1500;

/** Clears a canvas, and sets it to draw in the cells of a framing. */
export function sheetOn(canvas: HTMLCanvasElement, { window, zoom }: Framing): Sheet {
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const { clientWidth, clientHeight } = canvas;
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
  const [width, height] = [Math.round(clientWidth * density), Math.round(clientHeight * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.reset();
  context.scale(width / window.width, height / window.height);
  context.translate(-window.left, -window.top);
  return { context, pen: new Pen(context), window, zoom };
}
