import type { TerrainPack } from '../content/terrain-pack';
import type { Attempt } from './attempt';
import type { Field } from './field';
import { InputError, quote } from './input-error';
import { MAX_LEVEL_PACKS } from './packs/limits';
import { NAME, readName } from './packs/names';
import type { Schema } from './shape';

const PACK_NAME: Schema = { type: 'string', pattern: `^${NAME}$` };
export const PACK_NAMES = {
  schema: { anyOf: [PACK_NAME, { type: 'array', items: PACK_NAME, maxItems: MAX_LEVEL_PACKS }] },
};
export const QUALIFIED: Schema = { type: 'string', pattern: `^${NAME}/${NAME}$` };

/** A level names a pack that is not to be had. */
export class MissingPack extends InputError {
  constructor(
    readonly pack: string,
    line?: number,
    remedy = 'to install it, drop its zip or folder on the page',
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
export function readPackNames(field: Field | undefined): Map<string, Field> {
  const items = field?.oneOrMore() ?? [];
  if (items.length > MAX_LEVEL_PACKS) field?.fail(`the level names more than the limit of ${MAX_LEVEL_PACKS} packs`);
  return new Map(items.map((item) => [readName(item.text(), item, 'pack'), item]));
}

export async function findPacks(field: Field | undefined, finder: PackFinder): Promise<TerrainPack[]> {
  const names = [...readPackNames(field)];
  const found = await Promise.allSettled(
    names.map(([name, item]) =>
      finder.find(name).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        return item.fail(`the pack ${quote(name)} cannot be read: ${error.message}`);
      }),
    ),
  );
  return names.map(([name, item], index) => {
    const result = found[index];
    if (result.status === 'rejected') throw result.reason;
    const pack = result.value;
    if (!pack) throw new MissingPack(name, item.line(), finder.remedy(name));
    if (pack.name !== name) item.fail(`the pack found as ${quote(name)} calls itself ${quote(pack.name)}; rename one`);
    return pack;
  });
}

export const pickPacks = (field: Field | undefined, offered: readonly TerrainPack[], attempt: Attempt): TerrainPack[] =>
  [...(attempt(() => readPackNames(field)) ?? [])].flatMap(([name, item]) => {
    const pack = offered.find((each) => each.name === name);
    if (pack) return pack;
    attempt(() => {
      throw new MissingPack(name, item.line());
    });
    return [];
  });

/** Reads a built-in name, or `PACK/NAME`. */
export function readQualified(field: Field, known: readonly string[], noun: string, packs: readonly TerrainPack[]) {
  const text = field.text().trim().toLowerCase();
  if (known.includes(text)) return text;
  const [pack, name] = text.split('/');
  if (name !== undefined && !packs.some((each) => each.name === pack))
    field.fail(
      `${quote(text)} is from the pack ${quote(pack)}, which must be installed and named in the level's "packs"`,
    );
  const qualified = known.find((each) => each.endsWith(`/${text}`));
  if (qualified) field.fail(`unknown ${noun} ${quote(text)}; did you mean ${quote(qualified)}?`);
  return field.word(known, noun);
}
