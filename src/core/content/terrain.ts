import type { AddedTerrain } from '../sim/guise';
import type { Level } from '../sim/level';
import { type TerrainRules, type Tile, terrainId, terrainTile, UNBREAKABLE } from '../sim/tile';

export interface Terrain extends TerrainRules {
  readonly name: string;
  /** Without one, a thing lays it. */
  readonly glyph?: string;
}

/** A terrain's id is its index here, and is part of every hash: add rows at the end. There is room for 15. */
export const TERRAINS = [
  { name: 'bedrock', glyph: '#', strength: UNBREAKABLE },
  { name: 'floor', glyph: '.' },
  { name: 'exit', glyph: '>', exit: true },
  { name: 'cross', glyph: '+', noDiagonal: true },
  { name: 'low roof', glyph: '_', lowRoof: true },
  { name: 'brick', glyph: '%', strength: 2 },
  { name: 'timber', glyph: '=', strength: 1 },
  { name: 'pit', glyph: 'O', pit: true },
  { name: 'water', glyph: '~', water: true },
  { name: 'rough', glyph: ',', rough: true },
  { name: 'spikes', glyph: '^', spikes: true },
  { name: 'secret', glyph: '?', strength: 2, secret: true },
  { name: 'stairs', glyph: '<', exit: true },
  { name: 'trapdoor' },
] as const satisfies readonly Terrain[];

export type TerrainName = (typeof TERRAINS)[number]['name'];

/** The glyphs of the two plainest. */
export const [BEDROCK, FLOOR]: string[] = [TERRAINS[0].glyph, TERRAINS[1].glyph];

/** Floor on which the player starts. */
export const START_GLYPH = '@';

export function tileOf(name: TerrainName): Tile {
  const id = TERRAINS.findIndex((terrain) => terrain.name === name);
  const terrain: Terrain = TERRAINS[id];
  return terrainTile(id, terrain);
}

/** The low four bits of an id are a built-in terrain. The rest count a level's added terrains that are like it. */
const BUILT_IN_BITS = 4;
export const VARIANTS = 15;

export const addedId = (like: TerrainName, variant: number): number =>
  terrainId(tileOf(like)) | (variant << BUILT_IN_BITS);

/** For a tile or an id: the built-in terrain that it is, or that it is like. */
export const terrainOf = (tile: Tile): Terrain & { name: TerrainName } => TERRAINS[tile & ((1 << BUILT_IN_BITS) - 1)];

/** For a tile or an id: the pack's terrain that it is, if any. */
export const addedTerrainOf = ({ setting }: Level, tile: Tile): AddedTerrain | undefined =>
  terrainId(tile) >> BUILT_IN_BITS
    ? setting.terrains.find((each) => terrainId(each.tile) === terrainId(tile))
    : undefined;

/** The bare tile of each terrain that a level can have, by id. */
export function tilesById({ setting }: Level): Map<number, Tile> {
  const tiles = [...TERRAINS.map(({ name }) => tileOf(name)), ...setting.terrains.map(({ tile }) => tile)];
  return new Map(tiles.map((tile) => [terrainId(tile), tile]));
}
