import type { Pen } from '../../ui/map/pen';
import type { MapWindow } from '../../ui/map/window';

/** The plan's canvas, transformed so that a unit is a cell: the centre of [x, y] is at x + 0.5, y + 0.5. */
export interface Sheet {
  readonly context: CanvasRenderingContext2D;
  readonly pen: Pen;
  /** The cells in view. */
  readonly window: MapWindow;
  /** In rem to a cell. */
  readonly zoom: number;
}

/** Paints over the level, and under the cursor. The plan is painted again when a signal that it read changes. */
export type Overlay = (sheet: Sheet) => void;
