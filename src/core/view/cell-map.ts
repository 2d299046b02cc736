import { slotsIn } from '../content/added-art';
import { scatter } from '../content/scatter';
import { type TerrainName, terrainOf, tilesById } from '../content/terrain';
import { type Slot, themeNamed } from '../content/themes';
import type { Cell, Grid } from '../sim/grid';
import type { State } from '../sim/state';
import { terrainId } from '../sim/tile';
import { cellsBehindSecrets } from './secrets';

export const BYTES_PER_CELL = 4;
const ARRAY = 0;
const LAYER = 1;
export const KNOWN = 2;
const TERRAIN = 3;

/** The terrain as shown. The 3D view uploads these bytes as its data texture, and the map reads them. */
export class CellMap {
  readonly grid: Grid;
  /** For each cell: texture array, layer, 0 in fog or else one more than the terrain id last seen, terrain id. */
  readonly bytes: Uint8Array;
  /** What a mapped level does not show until it is seen. */
  readonly secret: ReadonlySet<Cell>;
  private readonly slots: Slot[] = [];
  private reshaped: Cell[] = [];

  constructor(private readonly state: State) {
    const { grid, setting } = state.level;
    const theme = themeNamed(setting.theme);
    const slots = slotsIn(setting);
    this.grid = grid;
    this.secret = setting.mapped ? cellsBehindSecrets(state.level) : new Set();
    for (const id of tilesById(state.level).keys()) this.slots[id] = slots[theme.surfaces[terrainOf(id).name]];
    for (const { name, tile, art } of setting.terrains) if (art) this.slots[terrainId(tile)] = slots[name];
    this.bytes = new Uint8Array(grid.cellCount * BYTES_PER_CELL);
    for (let cell = 0; cell < grid.cellCount; cell++) {
      this.paint(cell);
      if (setting.mapped && !this.secret.has(cell)) this.bytes[cell * BYTES_PER_CELL + KNOWN] = this.trueId(cell) + 1;
    }
  }

  terrain(cell: Cell): TerrainName {
    return terrainOf(this.bytes[cell * BYTES_PER_CELL + TERRAIN]).name;
  }

  isWall(cell: Cell): boolean {
    return terrainOf(this.bytes[cell * BYTES_PER_CELL + TERRAIN]).strength !== undefined;
  }

  /** Whether it shows a pack's art, and not the theme's. */
  hasOwnArt(cell: Cell): boolean {
    return this.bytes[cell * BYTES_PER_CELL + ARRAY] > 0;
  }

  isSeen(cell: Cell): boolean {
    return this.knownId(cell) >= 0;
  }

  /** The id of the terrain last seen there; -1 in fog. */
  knownId(cell: Cell): number {
    return this.bytes[cell * BYTES_PER_CELL + KNOWN] - 1;
  }

  /** The simulation's, which may not be shown yet. */
  trueId(cell: Cell): number {
    return terrainId(this.state.tiles[cell]);
  }

  /** Returns whether the player has learnt anything. */
  reveal(cell: Cell): boolean {
    return this.know(cell, this.bytes[cell * BYTES_PER_CELL + TERRAIN]);
  }

  know(cell: Cell, id: number): boolean {
    if (this.knownId(cell) === id) return false;
    this.bytes[cell * BYTES_PER_CELL + KNOWN] = id + 1;
    return true;
  }

  /** Catches a cell up with the simulation. */
  refresh(cell: Cell): void {
    if (this.bytes[cell * BYTES_PER_CELL + TERRAIN] === this.trueId(cell)) return;
    this.paint(cell);
    this.reshaped.push(cell);
  }

  /** The cells whose terrain is new since the last call: a wall fell or a pit was filled, or that was undone. */
  takeReshaped(): Cell[] {
    const { reshaped } = this;
    this.reshaped = [];
    return reshaped;
  }

  private paint(cell: Cell): void {
    const terrain = this.trueId(cell);
    const { array, layer, variants } = this.slots[terrain];
    const at = cell * BYTES_PER_CELL;
    this.bytes[at + ARRAY] = array;
    this.bytes[at + LAYER] = layer + Math.floor(scatter(this.grid.x(cell), this.grid.y(cell)) * variants);
    this.bytes[at + TERRAIN] = terrain;
  }
}
