import { terrainOf } from '../../../core/content/terrain';
import { disguised, type KnownTerrain } from '../../../core/play/faced';
import type { Cell } from '../../../core/sim/grid';
import type { CellMap } from '../../../core/view/cell-map';
import type { Thing } from '../../../core/view/knowledge-data';
import type { Mark } from '../../../core/view/marks';
import type { Piece } from '../../../core/view/piece';
import { isDoor } from '../../../core/view/props';
import type { Position } from '../../../core/view/sight';
import type { View } from '../../../core/view/view';
import { type Dye, knownAddition } from './added-terrain';
import { type BodyOnMap, bodiesOn } from './bodies';
import { EDGE_SYMBOLS, PROP_SYMBOLS } from './prop-symbols';
import { type MapWindow, overlaps } from './window';

interface Prop extends Thing {
  readonly countdown?: number;
}

/** What lies on the terrain. */
export interface Contents {
  readonly props: readonly Prop[];
  readonly creatures: readonly BodyOnMap[];
  readonly marks: readonly Mark[];
}

/** All that a map draws, as plain data: two equal charts look the same, so an unchanged one is not drawn again. */
export interface Chart extends Contents {
  readonly window: MapWindow;
  /** The cell that `terrain` starts at. */
  readonly origin: Position;
  /** Rows of cells; null where the player has not seen. */
  readonly terrain: readonly (readonly (KnownTerrain | null)[])[];
  /** Likewise, for the terrains of packs. A level without any has none. */
  readonly dyes?: readonly (readonly (Dye | undefined)[])[];
}

/** As last seen; null in fog. */
export function knownTerrain(cells: CellMap, cell: Cell): KnownTerrain | null {
  return cells.isSeen(cell) ? disguised(terrainOf(cells.knownId(cell)).name) : null;
}

/** Reads only the cells in the window, so the size of the level costs nothing. */
export function chartOf(view: View, window: MapWindow): Chart {
  const { cells } = view;
  const { grid } = cells;
  const origin = { x: Math.floor(window.left), y: Math.floor(window.top) };
  const terrain = Array.from({ length: Math.ceil(window.top + window.height) - origin.y }, (_, row) =>
    Array.from({ length: Math.ceil(window.left + window.width) - origin.x }, (_, column) => {
      const [x, y] = [origin.x + column, origin.y + row];
      return grid.contains(x, y) ? knownTerrain(cells, grid.cell(x, y)) : 'bedrock';
    }),
  );
  const dyeAt = (x: number, y: number): Dye | undefined => {
    const added = grid.contains(x, y) ? knownAddition(view, grid.cell(x, y)) : undefined;
    return added && { tile: added.tile, colour: added.colour };
  };
  const dyes =
    view.level.setting.terrains.length === 0
      ? undefined
      : terrain.map((row, y) => row.map((_, x) => dyeAt(origin.x + x, origin.y + y)));
  return { window, origin, terrain, dyes, ...contentsOf(view, window) };
}

/** What the player perceives is shown as it is posed, and the rest as it was last seen. */
export function contentsOf(view: View, window: MapWindow): Contents {
  const { knowledge } = view;
  const isShown = (thing: Position & { model: string }): boolean =>
    overlaps(window, thing) && thing.model in PROP_SYMBOLS;
  const live = view.props.filter((prop) => isShown(prop) && (prop.model === 'bomb' || knowledge.perceives(prop)));
  const remembered = knowledge.things.filter((thing) => isShown(thing) && !knowledge.perceives(thing));
  return {
    props: [...remembered, ...live.map(propOf)],
    creatures: bodiesOn(view, window),
    marks: view.marks.filter((mark) => overlaps(window, mark, mark.width)),
  };
}

/** An idle thing's bobbing and spinning is left out, or the map would be painted every frame. */
function propOf(piece: Piece): Prop {
  const { model, x, y, yaw, clip, phase, countdown } = piece;
  const isWorking = isDoor(piece) || clip !== 'idle';
  const isTurned = model in EDGE_SYMBOLS || model === 'arrow';
  return { model, x, y, yaw: isTurned ? yaw : 0, phase: isWorking ? phase : 0, countdown };
}

/** Whether the level's outermost cells are all bedrock. */
export function isWalled({ cells }: View): boolean {
  const { grid } = cells;
  const isRock = (x: number, y: number): boolean => disguised(cells.terrain(grid.cell(x, y))) === 'bedrock';
  for (let x = 0; x < grid.width; x++) if (!isRock(x, 0) || !isRock(x, grid.height - 1)) return false;
  for (let y = 0; y < grid.height; y++) if (!isRock(0, y) || !isRock(grid.width - 1, y)) return false;
  return true;
}
