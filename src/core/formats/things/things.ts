import { CREATURES } from '../../content/creatures';
import { ITEMS } from '../../content/items';
import { speciesOf, type TerrainPack } from '../../content/terrain-pack';
import type { Cell } from '../../sim/grid';
import type { Attempt } from '../attempt';
import type { Field } from '../field';
import { quote } from '../input-error';
import { optional, schemaOf } from '../key-table';
import { Keys } from '../keys';
import { type LegendTerrains, readLegendTerrains, TERRAIN_ENTRY } from '../legend-terrains';
import { GLYPHS, isGlyph, type LevelMap, readCell, TOO_MANY_THINGS } from '../level-map';
import { QUALIFIED, readQualified } from '../level-packs';
import { MAX_THINGS } from '../limits';
import { deferred, POINT, type Schema, TEXT, word } from '../shape';
import { creatureThing } from './creature';
import { FIXTURES, itemThing } from './fixtures';
import { MECHANISMS } from './mechanisms';
import { Site, type Thing } from './site';
import type { ThingKind } from './thing-kind';

export const KINDS: Record<string, ThingKind> = {
  ...Object.fromEntries(CREATURES.map((kind) => [kind.name, creatureThing(kind)])),
  ...Object.fromEntries(ITEMS.map((item) => [item.name, itemThing(item)])),
  ...MECHANISMS,
  ...FIXTURES,
};
const KIND_NAMES = Object.keys(KINDS);
const COMMON_KEYS = {
  kind: optional(deferred({ schema: { anyOf: [{ enum: KIND_NAMES }, QUALIFIED] } }), 'What it is.'),
  id: optional(TEXT, 'A name that no other thing has, for wiring and tests.'),
  at: optional(POINT, 'Its cell, as [x, y]: x grows east and y south, from [0, 0].'),
};
const COMMON_NAMES = Object.keys(COMMON_KEYS);
const ALL_KEYS = [...new Set([...COMMON_NAMES, ...Object.values(KINDS).flatMap(({ keys }) => Object.keys(keys))])];
const LETTER = /^\S$/u;

const refTo = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

/** `thing`, and each kind by its name. */
export const THING_DEFINITIONS: Record<string, Schema> = {
  thing: {
    type: 'object',
    properties: schemaOf(COMMON_KEYS).properties,
    required: ['kind'],
    allOf: KIND_NAMES.map((kind) => ({
      if: { properties: { kind: { const: kind } }, required: ['kind'] },
      // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema
      then: refTo(kind),
    })),
  },
  ...Object.fromEntries(
    Object.entries(KINDS).map(([kind, { about, keys }]) => [
      kind,
      { description: about, ...schemaOf({ ...COMMON_KEYS, kind: optional(word([kind], 'kind'), about), ...keys }) },
    ]),
  ),
};

const WITH_CELL: Schema = { type: 'object', required: ['at'] };
const UNPLACED: Schema = { allOf: [refTo('thing'), { not: WITH_CELL }] };

export const THINGS = {
  schema: { type: 'array', items: { allOf: [refTo('thing'), WITH_CELL] }, maxItems: MAX_THINGS },
};
export const LEGEND = {
  schema: {
    type: 'object',
    propertyNames: { pattern: LETTER.source, not: { enum: GLYPHS } },
    additionalProperties: {
      anyOf: [UNPLACED, TERRAIN_ENTRY, { type: 'array', items: { anyOf: [UNPLACED, TERRAIN_ENTRY] } }],
    },
  },
};

/** A thing whose keys are checked, and that waits for a cell. */
interface Template {
  readonly keys: Keys;
  readonly owner: string;
  place(site: Site, at: Cell, line: Thing['line']): void;
}

export interface Legend extends LegendTerrains {
  /** By letter. */
  readonly things: ReadonlyMap<string, readonly Template[]>;
  /** Knows the creatures of the level's packs too. */
  readTemplate(field: Field): Template;
}

/** Every kind that a level with these packs can place, by name. */
export function kindsWith(packs: readonly TerrainPack[]): Record<string, ThingKind> {
  const added = packs.flatMap(({ creatures }) => creatures).map((row) => [row.name, creatureThing(speciesOf(row))]);
  return { ...KINDS, ...Object.fromEntries(added) };
}

export function readLegend(field: Field | undefined, packs: readonly TerrainPack[], attempt: Attempt): Legend {
  const kinds = kindsWith(packs);
  const names = Object.keys(kinds);
  const read = (item: Field) => readTemplate(item, kinds, (kind) => readQualified(kind, names, 'kind', packs));
  const things = new Map<string, Template[]>();
  const terrains = new Map<string, Field>();
  for (const [letter, entry] of field?.entries() ?? []) {
    if (!LETTER.test(letter)) entry.fail(`a legend letter must be one character, not ${quote(letter)}`);
    if (isGlyph(letter)) entry.fail(`${quote(letter)} is a map glyph, so it cannot be a legend letter`);
    const readItem = (item: Field): Template | undefined => {
      const keys = new Keys(item);
      if (!keys.written('terrain')) return read(item);
      keys.get('kind')?.fail('write a thing on a terrain as a list: [{ terrain: … }, { kind: … }]');
      if (terrains.has(letter)) item.fail(`${quote(letter)} has two terrains`);
      terrains.set(letter, keys.only(['terrain'], 'a terrain').need('terrain', 'a terrain'));
      return undefined;
    };
    const templates = entry.oneOrMore().flatMap((item) => attempt(() => readItem(item), item) ?? []);
    for (const { keys } of templates) keys.get('at')?.fail('a legend entry takes no "at": its letter places it');
    if (templates.length > 0 || !terrains.has(letter)) things.set(letter, templates);
  }
  return { things, readTemplate: read, ...readLegendTerrains(terrains, packs, attempt) };
}

/** Places the map's letters in reading order, and then `things` in theirs. */
export function placeThings(
  map: LevelMap,
  mapField: Field,
  legend: Legend,
  things: Field | undefined,
  attempt: Attempt,
): Site {
  const site = new Site(map, attempt, legend.added);
  let count = 0;
  for (const { letter, at } of map.marks) {
    const row = map.grid.y(at);
    for (const template of legend.things.get(letter) ?? []) {
      if (++count > MAX_THINGS) mapField.fail(TOO_MANY_THINGS, row);
      attempt(() => template.place(site, at, () => mapField.line(row)), map.grid.point(at));
    }
  }
  if (Array.isArray(things?.value) && count + things.value.length > MAX_THINGS) things.fail(TOO_MANY_THINGS);
  for (const field of things?.list() ?? []) {
    attempt(() => {
      const { keys, owner, place } = legend.readTemplate(field);
      place(site, readCell(keys.need('at', owner), map.grid), () => field.line());
    }, field);
  }
  return site;
}

function readTemplate(field: Field, kinds: Record<string, ThingKind>, readKind: (field: Field) => string): Template {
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
