import { type Direction, opposite } from './direction';

/** Everything that the rules ask of one cell, packed into an integer. */
export type Tile = number;

/** What a kind of terrain does under the rules. */
export interface TerrainRules {
  /** Makes it a wall that this much force breaks. */
  strength?: number;
  pit?: true;
  lowRoof?: true;
  exit?: true;
  noDiagonal?: true;
  water?: true;
  rough?: true;
  spikes?: true;
  /** A wall that opens when it is used. */
  secret?: true;
}

/** The strength of a wall that no force breaks. */
export const UNBREAKABLE = 15;
const CRATE_STRENGTH = 1;

const TERRAIN_ID = 0xff;
const STRENGTH_SHIFT = 8;
export const WALL = UNBREAKABLE << STRENGTH_SHIFT;
export const PIT = 1 << 12;
export const LOW_ROOF = 1 << 13;
export const EXIT = 1 << 14;
export const NO_DIAGONAL = 1 << 15;
export const CRATE = 1 << 16;

/** A closed door lies on that side of the cell. */
export const shutBit = (side: Direction): number => 1 << (17 + side);
/** An arrow on the cell points against steps in that direction. */
const barredBit = (direction: Direction): number => 1 << (21 + direction);
export const arrowBit = (facing: Direction): number => barredBit(opposite(facing));

export const ARROW = 15 << 21;
/** Water is a pit as well. */
export const WATER = 1 << 25;
export const ROUGH = 1 << 26;
export const SPIKES = 1 << 27;
export const SECRET = 1 << 28;
/** Under a creature that is asleep or never moves, which hunters plan around. */
export const FIXED = 1 << 29;
const TERRAIN = 0xffff | WATER | ROUGH | SPIKES | SECRET;

const FLAGS = {
  pit: PIT,
  lowRoof: LOW_ROOF,
  exit: EXIT,
  noDiagonal: NO_DIAGONAL,
  water: WATER | PIT,
  rough: ROUGH,
  spikes: SPIKES,
  secret: SECRET,
};

export function terrainTile(id: number, rules: TerrainRules): Tile {
  const flags = Object.entries(FLAGS).reduce((all, [rule, bits]) => (rule in rules ? all | bits : all), 0);
  return id | ((rules.strength ?? 0) << STRENGTH_SHIFT) | flags;
}

export const terrainId = (tile: Tile): number => tile & TERRAIN_ID;
export const wallStrength = (tile: Tile): number => (tile & WALL) >> STRENGTH_SHIFT;
export const isFloor = (tile: Tile): boolean => (tile & (WALL | PIT)) === 0;
export const hasTerrain = (tile: Tile, terrain: Tile): boolean => (tile & TERRAIN) === terrain;
/** Swaps the terrain, and keeps what lies on it. */
export const withTerrain = (tile: Tile, terrain: Tile): Tile => (tile & ~TERRAIN) | terrain;

/** The force that it takes to smash what fills the cell; 0 if nothing does. */
export const obstacleStrength = (tile: Tile): number => (tile & CRATE ? CRATE_STRENGTH : wallStrength(tile));

/** The tile once what fills it has been smashed. */
export const smashed = (tile: Tile, ground: Tile): Tile => (tile & CRATE ? tile & ~CRATE : withTerrain(tile, ground));

/** Whether an arrow on either tile points against a step in a direction. */
export const isBarred = (from: Tile, to: Tile, direction: Direction): boolean =>
  ((from | to) & barredBit(direction)) !== 0;

/** Whether no closed door and no arrow forbids a straight step between two neighbours. */
export function isWayOpen(from: Tile, to: Tile, direction: Direction): boolean {
  return (from & shutBit(direction)) === 0 && !isBarred(from, to, direction);
}
