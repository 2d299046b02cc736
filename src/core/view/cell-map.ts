import { scatter } from '../content/scatter';
import { TERRAINS, type TerrainName, terrainOf } from '../content/terrain';
import { type Slot, slotsOf, themeNamed } from '../content/themes';
import type { Cell, Grid } from '../sim/grid';
import type { State } from '../sim/state';
import { terrainId } from '../sim/tile';

export const BYTES_PER_CELL = 4;
const ARRAY = 0;
const LAYER = 1;
const SEEN = 2;
const TERRAIN = 3;

export interface CellChanges {
  readonly revealed: Cell[];
  /** Their terrain is new: a wall fell or a pit was filled, or that was undone. */
  readonly reshaped: Cell[];
}

/** The terrain as shown. The 3D view uploads these bytes as its data texture, and the map reads them. */
export class CellMap {
  readonly grid: Grid;
  /** For each cell: texture array, layer, 255 if seen, terrain id. */
  readonly bytes: Uint8Array;
  private readonly slots: Slot[];
  private changes: CellChanges = { revealed: [], reshaped: [] };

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
    this.changes.revealed.push(cell);
  }

  /** Catches a cell up with the simulation. */
  refresh(cell: Cell): void {
    if (this.bytes[cell * BYTES_PER_CELL + TERRAIN] === terrainId(this.state.tiles[cell])) return;
    this.paint(cell);
    this.changes.reshaped.push(cell);
  }

  /** The cells whose bytes have changed since the last call. */
  takeChanges(): CellChanges {
    const { changes } = this;
    this.changes = { revealed: [], reshaped: [] };
    return changes;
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
