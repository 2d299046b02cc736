import { TERRAINS, type TerrainName, terrainOf } from '../content/terrain';
import { type Slot, slotsOf, themeNamed } from '../content/themes';
import type { Cell, Grid } from '../sim/grid';
import type { State } from '../sim/state';
import { terrainId } from '../sim/tile';
import { scatter } from './scatter';

export const BYTES_PER_CELL = 4;
const ARRAY = 0;
const LAYER = 1;
const SEEN = 2;
const TERRAIN = 3;

/** The terrain as shown. The 3D view uploads these bytes as its data texture, and the map reads them. */
export class CellMap {
  readonly grid: Grid;
  /** For each cell: texture array, layer, 255 if seen, terrain id. */
  readonly bytes: Uint8Array;
  private readonly slots: Slot[];
  private dirty: Cell[] = [];

  constructor(private readonly state: State) {
    const { grid, setting } = state.level;
    const theme = themeNamed(setting.theme);
    const slots = slotsOf(theme);
    this.grid = grid;
    this.slots = TERRAINS.map(({ name }) => slots[theme.surfaces[name]]);
    this.bytes = new Uint8Array(grid.cellCount * BYTES_PER_CELL);
    for (let cell = 0; cell < grid.cellCount; cell++) {
      this.paint(cell);
      if (setting.mapped) this.bytes[cell * BYTES_PER_CELL + SEEN] = 255;
    }
  }

  terrain(cell: Cell): TerrainName {
    return terrainOf(this.bytes[cell * BYTES_PER_CELL + TERRAIN]).name;
  }

  isWall(cell: Cell): boolean {
    return terrainOf(this.bytes[cell * BYTES_PER_CELL + TERRAIN]).strength !== undefined;
  }

  isSeen(cell: Cell): boolean {
    return this.bytes[cell * BYTES_PER_CELL + SEEN] !== 0;
  }

  reveal(cell: Cell): void {
    if (this.isSeen(cell)) return;
    this.bytes[cell * BYTES_PER_CELL + SEEN] = 255;
    this.dirty.push(cell);
  }

  /** Catches a cell up with the simulation. */
  refresh(cell: Cell): void {
    this.paint(cell);
    this.dirty.push(cell);
  }

  /** The cells whose bytes, crate or doors may have changed since the last call. */
  takeDirty(): Cell[] {
    const { dirty } = this;
    this.dirty = [];
    return dirty;
  }

  private paint(cell: Cell): void {
    const terrain = terrainId(this.state.tiles[cell]);
    const { array, layer, variants } = this.slots[terrain];
    const at = cell * BYTES_PER_CELL;
    this.bytes[at + ARRAY] = array;
    this.bytes[at + LAYER] = layer + Math.floor(scatter(this.grid.x(cell), this.grid.y(cell)) * variants);
    this.bytes[at + TERRAIN] = terrain;
  }
}
