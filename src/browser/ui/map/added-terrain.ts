import { addedTerrainOf, terrainOf } from '../../../core/content/terrain';
import { disguised, type KnownTerrain } from '../../../core/play/faced';
import type { Cell } from '../../../core/sim/grid';
import type { AddedTerrain, Rgb } from '../../../core/sim/guise';
import { isFloor, NO_DIAGONAL, ROUGH, SPIKES } from '../../../core/sim/tile';
import type { View } from '../../../core/view/view';
import { INK, type Pen } from './pen';
import { TERRAIN_SYMBOLS } from './symbols';

/** All that a map needs of a pack's terrain. */
export type Dye = Pick<AddedTerrain, 'tile' | 'colour'>;

export const cssOf = (colour: Rgb): string => `#${colour.toString(16).padStart(6, '0')}`;

/** The pack's terrain last seen on a cell, if it was one. */
export const knownAddition = ({ level, cells }: View, cell: Cell): AddedTerrain | undefined =>
  cells.isSeen(cell) ? addedTerrainOf(level, cells.knownId(cell)) : undefined;

const FLOOR_MARKS: [flag: number, symbol: KnownTerrain][] = [
  [NO_DIAGONAL, 'cross'],
  [ROUGH, 'rough'],
  [SPIKES, 'spikes'],
];
const CLEAR = '#0000';

/** The symbols of the terrains that it is like, in its own colour: its rules are never told by colour alone. */
export function addedSymbol(pen: Pen, { tile, colour }: Dye, isChequered = false): void {
  const like = disguised(terrainOf(tile).name);
  TERRAIN_SYMBOLS[like](pen, cssOf(colour));
  if (like === 'bedrock') {
    pen.box('#17120f', 1.2);
    for (const x of [-0.3, 0.3]) pen.at(x, 0.1, () => pen.box(cssOf(colour), 0.54, 0.44));
    pen.at(0, 0.48, () => pen.box(INK.floor, 1.2, 0.24));
  } else if (like === 'floor' || FLOOR_MARKS.some(([, symbol]) => symbol === like)) {
    if (isChequered) pen.box('#00000014', 1);
  } else pen.box(`${cssOf(colour)}${like === 'pit' ? '38' : '80'}`, 0.94);
  if (!isFloor(tile)) return;
  for (const [flag, symbol] of FLOOR_MARKS) if (tile & flag && symbol !== like) TERRAIN_SYMBOLS[symbol](pen, CLEAR);
}
