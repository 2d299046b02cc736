import type { Cell } from '../sim/grid';
import { terrainId } from '../sim/tile';
import type { CellMap } from './cell-map';
import type { Position } from './sight';
import type { Stance } from './snapshot';

/** A mechanism, an item or a crate, as last seen. `phase` runs from shut or up, 0, to open or down, 1. */
export interface Thing extends Position {
  readonly model: string;
  readonly yaw: number;
  readonly phase: number;
}

/** All that the player knows of one level. It survives JSON. */
export interface KnowledgeData {
  /** The lengths of runs of cells, in fog and seen by turns. */
  readonly fog: readonly number[];
  /** Where the terrain last seen is not what the level began with. */
  readonly terrain: readonly (readonly [cell: Cell, terrainId: number])[];
  readonly things: readonly Thing[];
  readonly creatures: readonly (readonly [creature: number, lastSeen: Stance])[];
  readonly notes: readonly (readonly [cell: Cell, text: string])[];
}

export type Ground = Pick<KnowledgeData, 'fog' | 'terrain'>;

export function packGround(cells: CellMap, tiles: Int32Array): Ground {
  const fog = [0];
  const terrain: [Cell, number][] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    const known = cells.knownId(cell);
    if (known >= 0 !== (fog.length % 2 === 0)) fog.push(0);
    fog[fog.length - 1]++;
    if (known >= 0 && known !== terrainId(tiles[cell])) terrain.push([cell, known]);
  }
  return { fog, terrain };
}

export function unpackGround({ fog, terrain }: Ground, cells: CellMap, tiles: Int32Array): void {
  let cell = 0;
  fog.forEach((length, run) => {
    for (const end = Math.min(cell + length, tiles.length); cell < end; cell++)
      cells.know(cell, run % 2 ? terrainId(tiles[cell]) : -1);
  });
  for (const [at, id] of terrain) cells.know(at, id);
}
