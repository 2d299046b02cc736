import { addedId, TERRAINS, type TerrainName, tileOf, VARIANTS } from '../content/terrain';
import type { TerrainPack } from '../content/terrain-pack';
import type { AddedTerrain } from '../sim/guise';
import { type Tile, terrainTile } from '../sim/tile';
import type { Field } from './field';
import { InputError, quote } from './input-error';
import { MAX_LAYERS, MAX_LEVEL_PACKS, MAX_PACK_TEXELS, TOO_MUCH_ART } from './packs/limits';
import { readName } from './packs/names';

/** A level names a pack that is not to be had. */
export class MissingPack extends InputError {
  constructor(
    readonly pack: string,
    line?: number,
    remedy = 'it is not installed',
  ) {
    super(`the level needs the pack ${quote(pack)}; ${remedy}`, line);
  }
}

/** Where the packs that levels name are looked for. */
export interface PackFinder {
  find(name: string): Promise<TerrainPack | undefined>;
  /** What to do about one that is not found. */
  remedy(name: string): string;
}

/** The names under a level's `packs`, each with where it is written. */
function readPackNames(field: Field | undefined): Map<string, Field> {
  const items = field?.oneOrMore() ?? [];
  if (items.length > MAX_LEVEL_PACKS) field?.fail(`the level names more than the limit of ${MAX_LEVEL_PACKS} packs`);
  return new Map(items.map((item) => [readName(item.text(), item, 'pack'), item]));
}

export async function findPacks(field: Field | undefined, finder: PackFinder): Promise<TerrainPack[]> {
  const names = [...readPackNames(field)];
  const found = await Promise.all(
    names.map(([name, item]) =>
      finder.find(name).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        return item.fail(`the pack ${quote(name)} cannot be read: ${error.message}`);
      }),
    ),
  );
  return names.map(([name, item], index) => {
    const pack = found[index];
    if (!pack) throw new MissingPack(name, item.line(), finder.remedy(name));
    if (pack.name !== name) item.fail(`the pack found as ${quote(name)} calls itself ${quote(pack.name)}; rename one`);
    return pack;
  });
}

export const pickPacks = (field: Field | undefined, offered: readonly TerrainPack[]): TerrainPack[] =>
  Array.from(readPackNames(field), ([name, item]) => {
    const pack = offered.find((each) => each.name === name);
    if (!pack) throw new MissingPack(name, item.line());
    return pack;
  });

/** Reads a built-in name, or `PACK/NAME`. */
export function readQualified(field: Field, known: readonly string[], noun: string, packs: readonly TerrainPack[]) {
  const text = field.text().trim().toLowerCase();
  const [pack, name] = text.split('/');
  if (name !== undefined && !packs.some((each) => each.name === pack))
    field.fail(`${quote(text)} is from the pack ${quote(pack)}; add that to the level's "packs"`);
  const qualified = known.includes(text) ? undefined : known.find((each) => each.endsWith(`/${text}`));
  if (qualified) field.fail(`unknown ${noun} ${quote(text)}; did you mean ${quote(qualified)}?`);
  return field.word(known, noun);
}

/** The terrains that a legend's letters stand for. Ids go by name, so the order of the legend is not in the hash. */
export function readLegendTerrains(fields: ReadonlyMap<string, Field>, packs: readonly TerrainPack[]) {
  const offered = packs.flatMap(({ terrains }) => terrains).sort((a, b) => (a.name < b.name ? -1 : 1));
  const known = [...TERRAINS.filter((row) => 'glyph' in row), ...offered].map(({ name }) => name);
  const letters = Array.from(fields, ([glyph, field]) => ({
    glyph,
    field,
    name: readQualified(field, known, 'terrain', packs),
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
