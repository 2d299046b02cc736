import { CREATURES } from '../../content/creatures';
import { ITEMS } from '../../content/items';
import { speciesOf, type TerrainPack } from '../../content/terrain-pack';
import type { Cell } from '../../sim/grid';
import type { Field } from '../field';
import { optional } from '../key-table';
import { Keys } from '../keys';
import { QUALIFIED } from '../level-packs';
import { deferred, POINT, TEXT } from '../shape';
import { creatureThing } from './creature';
import { FIXTURES, itemThing } from './fixtures';
import { MECHANISMS } from './mechanisms';
import type { Site, Thing } from './site';
import type { ThingKind } from './thing-kind';

export const KINDS: Record<string, ThingKind> = {
  ...Object.fromEntries(CREATURES.map((kind) => [kind.name, creatureThing(kind)])),
  ...Object.fromEntries(ITEMS.map((item) => [item.name, itemThing(item)])),
  ...MECHANISMS,
  ...FIXTURES,
};
export const KIND_NAMES = Object.keys(KINDS);
export const COMMON_KEYS = {
  kind: optional(deferred({ schema: { anyOf: [{ enum: KIND_NAMES }, QUALIFIED] } }), 'What it is.'),
  id: optional(TEXT, 'A name that no other thing has, for wiring and tests.'),
  at: optional(POINT, 'Its cell, as [x, y]: x grows east and y south, from [0, 0].'),
};
const COMMON_NAMES = Object.keys(COMMON_KEYS);
const ALL_KEYS = [...new Set([...COMMON_NAMES, ...Object.values(KINDS).flatMap(({ keys }) => Object.keys(keys))])];

/** A thing whose keys are checked, and that waits for a cell. */
export interface Template {
  readonly keys: Keys;
  readonly owner: string;
  place(site: Site, at: Cell, line: Thing['line']): void;
}

/** Every kind that a level with these packs can place, by name. */
export function kindsWith(packs: readonly TerrainPack[]): Record<string, ThingKind> {
  const added = packs.flatMap(({ creatures }) => creatures).map((row) => [row.name, creatureThing(speciesOf(row))]);
  return { ...KINDS, ...Object.fromEntries(added) };
}

export function readTemplate(
  field: Field,
  kinds: Record<string, ThingKind>,
  readKind: (field: Field) => string,
): Template {
  const keys = new Keys(field);
  // With no kind, the likely cause is a misspelt key.
  const kindField = keys.get('kind') ?? keys.only(ALL_KEYS, 'a thing').need('kind', 'a thing');
  const kind = readKind(kindField);
  const owner = `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`;
  keys.only([...COMMON_NAMES, ...Object.keys(kinds[kind].keys)], owner);
  const id = keys.get('id')?.text();
  const put = kinds[kind].read(keys, owner);
  return {
    keys,
    owner,
    place(site, at, line) {
      const thing = { kind, id, at, line };
      site.name(thing);
      put(site, thing);
    },
  };
}
