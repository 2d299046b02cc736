import type { Direction } from './direction';
import type { Cell, Grid } from './grid';
import type { Build, Kind } from './kind';
import type { Tile } from './tile';

/** Something on one side of a cell. */
export interface Edge {
  readonly at: Cell;
  readonly side: Direction;
}

export interface Door extends Edge {
  readonly id?: string;
  /** The latch at the start. */
  readonly open: boolean;
  /** Indices of the plates that name it. */
  readonly plates: readonly number[];
  /** No lever or plate names it. */
  readonly byHand: boolean;
}

export interface Lever extends Edge {
  /** Indices of the doors that it names, each once. */
  readonly opens: readonly number[];
}

export interface Plate {
  readonly at: Cell;
  readonly opens: readonly number[];
}

export interface Arrow {
  readonly at: Cell;
  readonly facing: Direction;
}

/** A creature as the level places it. `at` is the top-left cell of its body. */
export interface Spawn extends Build {
  readonly kind: Kind;
  readonly id?: string;
  readonly at: Cell;
  readonly facing: Direction;
}

export interface Usable {
  readonly kind: 'door' | 'lever';
  readonly index: number;
}

/** The key into `Level.usables`. A door is there twice, once for each of its cells. */
export const edgeKey = (cell: Cell, side: Direction): number => cell * 4 + side;

/** How a level is presented. The rules never read it. */
export interface Setting {
  readonly name: string;
  /** The view at the start. */
  readonly facing: Direction;
  readonly theme: string;
  /** A line shown as the level begins. */
  readonly intro?: string;
  /** Whether the map is known from the start. */
  readonly mapped: boolean;
  /** The author's own torches. Without them, torches follow from the shape of the rooms. */
  readonly torches?: readonly Edge[];
}

/** All that never changes in play. */
export interface Level {
  readonly grid: Grid;
  /** Terrain, crates and arrows at the start, for each cell of the grid, its bedrock border included. */
  readonly tiles: Int32Array;
  /** The terrain that a smashed wall or a filled pit becomes. */
  readonly ground: Tile;
  readonly start: Cell;
  readonly hearts: number;
  readonly doors: readonly Door[];
  readonly levers: readonly Lever[];
  readonly plates: readonly Plate[];
  readonly arrows: readonly Arrow[];
  readonly creatures: readonly Spawn[];
  readonly usables: ReadonlyMap<number, Usable>;
  readonly setting: Setting;
}
