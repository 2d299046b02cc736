import { addedId, type TerrainName, tileOf, VARIANTS } from '../content/terrain';
import type { TerrainPack } from '../content/terrain-pack';
import type { AddedTerrain } from '../sim/guise';
import { type Tile, terrainTile } from '../sim/tile';
import type { Attempt } from './attempt';
import type { Field } from './field';
import { quote } from './input-error';
import { needed, schemaOf } from './key-table';
import { QUALIFIED, readQualified } from './level-packs';
import { MAX_LAYERS, MAX_PACK_TEXELS, TOO_MUCH_ART } from './packs/limits';
import { LIKES } from './packs/terrains';
import { deferred } from './shape';

export const TERRAIN_ENTRY = schemaOf({
  terrain: needed(deferred({ schema: { anyOf: [{ enum: LIKES }, QUALIFIED] } }), 'The terrain that the letter lays.'),
});

export interface LegendTerrains {
  /** By letter. */
  readonly tiles: ReadonlyMap<string, Tile>;
  readonly added: readonly AddedTerrain[];
}

/** The terrains that a legend's letters stand for. Ids go by name, so the order of the legend is not in the hash. */
export function readLegendTerrains(
  fields: ReadonlyMap<string, Field>,
  packs: readonly TerrainPack[],
  attempt: Attempt,
): LegendTerrains {
  const offered = packs.flatMap(({ terrains }) => terrains).sort((a, b) => (a.name < b.name ? -1 : 1));
  const known = [...LIKES, ...offered.map(({ name }) => name)];
  const letters = Array.from(fields, ([glyph, field]) => ({
    glyph,
    field,
    name: attempt(() => readQualified(field, known, 'terrain', packs)) ?? 'floor',
  }));
  const counts = new Map<TerrainName, number>();
  const added: AddedTerrain[] = [];
  for (const { like, rules, ...terrain } of offered) {
    const letter = letters.find(({ name }) => name === terrain.name);
    if (!letter) continue;
    const variant = (counts.get(like) ?? 0) + 1;
    counts.set(like, variant);
    if (variant > VARIANTS)
      letter.field.fail(`the legend has more than the limit of ${VARIANTS} terrains like ${quote(like)}`);
    added.push({ ...terrain, glyph: letter.glyph, tile: terrainTile(addedId(like, variant), rules) });
    checkArt(added, letter.field);
  }
  const tileNamed = (name: string): Tile =>
    added.find((each) => each.name === name)?.tile ?? tileOf(name as TerrainName);
  return { added, tiles: new Map(letters.map(({ glyph, name }) => [glyph, tileNamed(name)])) };
}

function checkArt(terrains: readonly AddedTerrain[], field: Field): void {
  const sizes = terrains.flatMap(({ art }) => art?.tiles.map(() => art.size) ?? []);
  const newest = sizes.at(-1);
  if (sizes.filter((size) => size === newest).length > MAX_LAYERS)
    field.fail(`the legend's terrains have more than the limit of ${MAX_LAYERS} tiles of size ${newest}`);
  if (sizes.reduce((sum, size) => sum + size * size, 0) > MAX_PACK_TEXELS)
    field.fail(`the legend's terrains have ${TOO_MUCH_ART}`);
}
