import { type Direction, opposite } from './direction';

/** Everything that the rules ask of one cell, packed into an integer. */
export type Tile = number;

/** What a kind of terrain does under the rules. */
export interface TerrainRules {
  /** Makes it a wall that this much force breaks. */
  strength?: number;
  pit?: boolean;
  lowRoof?: boolean;
  exit?: boolean;
  noDiagonal?: boolean;
}

/** The strength of a wall that no force breaks. */
export const UNBREAKABLE = 15;
export const CRATE_STRENGTH = 1;

const TERRAIN_ID = 0xff;
const STRENGTH_SHIFT = 8;
export const WALL = UNBREAKABLE << STRENGTH_SHIFT;
export const PIT = 1 << 12;
export const LOW_ROOF = 1 << 13;
export const EXIT = 1 << 14;
export const NO_DIAGONAL = 1 << 15;
const TERRAIN = 0xffff;
export const CRATE = 1 << 16;

/** A closed door lies on that side of the cell. */
export const shutBit = (side: Direction): number => 1 << (17 + side);
/** An arrow on the cell points against steps in that direction. */
const barredBit = (direction: Direction): number => 1 << (21 + direction);
export const arrowBit = (facing: Direction): number => barredBit(opposite(facing));

export function terrainTile(id: number, rules: TerrainRules): Tile {
  const flags =
    (rules.pit ? PIT : 0) |
    (rules.lowRoof ? LOW_ROOF : 0) |
    (rules.exit ? EXIT : 0) |
    (rules.noDiagonal ? NO_DIAGONAL : 0);
  return id | ((rules.strength ?? 0) << STRENGTH_SHIFT) | flags;
}

export const terrainId = (tile: Tile): number => tile & TERRAIN_ID;
export const wallStrength = (tile: Tile): number => (tile & WALL) >> STRENGTH_SHIFT;
export const isFloor = (tile: Tile): boolean => (tile & (WALL | PIT)) === 0;
/** Swaps the terrain, and keeps the crate, doors and arrow. */
export const withTerrain = (tile: Tile, terrain: Tile): Tile => (tile & ~TERRAIN) | terrain;

/** The force that it takes to smash what fills the cell; 0 if nothing does. */
export const obstacleStrength = (tile: Tile): number => (tile & CRATE ? CRATE_STRENGTH : wallStrength(tile));

/** Whether no closed door and no arrow forbids a step between two neighbours. */
export function isWayOpen(from: Tile, to: Tile, direction: Direction): boolean {
  return ((from & shutBit(direction)) | ((from | to) & barredBit(direction))) === 0;
}
