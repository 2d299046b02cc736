import type { TerrainName } from '../../../core/content/terrain';
import type { Mark } from '../../../core/view/marks';
import type { Position } from '../../../core/view/sight';
import type { View } from '../../../core/view/view';
import { PROP_SYMBOLS } from './symbols';
import { type MapWindow, overlaps } from './window';

interface Token extends Position {
  readonly model: string;
  readonly yaw: number;
}

/** All that a map draws, as plain data: two equal charts look the same, so an unchanged one is not drawn again. */
export interface Chart {
  readonly window: MapWindow;
  /** The cell that `terrain` starts at. */
  readonly origin: Position;
  /** Rows of cells; null where the player has not seen. */
  readonly terrain: readonly (readonly (TerrainName | null)[])[];
  readonly props: readonly (Token & { phase: number })[];
  readonly creatures: readonly (Token & { size: number })[];
  readonly marks: readonly Mark[];
}

/** Half a door's thickness: a thing on an edge is known from either side of it. */
const EDGE = 0.1;

/** Reads only the cells in the window, so the size of the level costs nothing. */
export function chartOf(view: View, window: MapWindow): Chart {
  const { cells } = view;
  const { grid } = cells;
  const isSeen = (x: number, y: number): boolean => !grid.contains(x, y) || cells.isSeen(grid.cell(x, y));
  const isKnown = ({ x, y }: Position): boolean =>
    [-EDGE, EDGE].some((nudge) => isSeen(Math.floor(x + nudge), Math.floor(y + nudge)));

  const origin = { x: Math.floor(window.left), y: Math.floor(window.top) };
  const terrain = Array.from({ length: Math.ceil(window.top + window.height) - origin.y }, (_, row) =>
    Array.from({ length: Math.ceil(window.left + window.width) - origin.x }, (_, column) => {
      const [x, y] = [origin.x + column, origin.y + row];
      if (!grid.contains(x, y)) return 'bedrock';
      return isSeen(x, y) ? cells.terrain(grid.cell(x, y)) : null;
    }),
  );
  return {
    window,
    origin,
    terrain,
    props: view.props
      .filter((prop) => prop.model in PROP_SYMBOLS && overlaps(window, prop) && isKnown(prop))
      .map(({ model, x, y, yaw, phase }) => ({ model, x, y, yaw, phase })),
    creatures: view.figures
      .filter((figure) => overlaps(window, figure, figure.size))
      .map(({ model, x, y, yaw, size }) => ({ model, x, y, yaw: Math.round(yaw), size })),
    marks: view.marks.filter((mark) => overlaps(window, mark, mark.width)),
  };
}

/** Whether the level's outermost cells are all bedrock. */
export function isWalled({ cells }: View): boolean {
  const { grid } = cells;
  const isRock = (x: number, y: number): boolean => cells.terrain(grid.cell(x, y)) === 'bedrock';
  for (let x = 0; x < grid.width; x++) if (!isRock(x, 0) || !isRock(x, grid.height - 1)) return false;
  for (let y = 0; y < grid.height; y++) if (!isRock(0, y) || !isRock(grid.width - 1, y)) return false;
  return true;
}
