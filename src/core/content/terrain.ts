import { type TerrainRules, type Tile, terrainId, terrainTile, UNBREAKABLE } from '../sim/tile';

export interface Terrain extends TerrainRules {
  readonly name: string;
  /** Without one, a thing lays it. */
  readonly glyph?: string;
}

/** A terrain's id is its index here, and is part of every hash: add rows at the end. */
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

/** Floor on which the player starts. */
export const START_GLYPH = '@';

export function tileOf(name: TerrainName): Tile {
  const id = TERRAINS.findIndex((terrain) => terrain.name === name);
  const terrain: Terrain = TERRAINS[id];
  return terrainTile(id, terrain);
}

export const terrainOf = (tile: Tile): Terrain & { name: TerrainName } => TERRAINS[terrainId(tile)];
