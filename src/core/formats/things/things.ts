import { CREATURES } from '../../content/creatures';
import { ITEMS } from '../../content/items';
import type { Cell } from '../../sim/grid';
import type { Attempt } from '../attempt';
import type { Field } from '../field';
import { quote } from '../input-error';
import { optional, schemaOf } from '../key-table';
import { Keys } from '../keys';
import { GLYPHS, isGlyph, type LevelMap, readCell, TOO_MANY_THINGS } from '../level-map';
import { MAX_THINGS } from '../limits';
import { POINT, type Schema, TEXT, word } from '../shape';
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
  kind: optional(word(KIND_NAMES, 'kind'), 'What it is.'),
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
    additionalProperties: { anyOf: [UNPLACED, { type: 'array', items: UNPLACED }] },
  },
};

/** A thing whose keys are checked, and that waits for a cell. */
interface Template {
  readonly keys: Keys;
  readonly owner: string;
  place(site: Site, at: Cell, line: Thing['line']): void;
}

export type Legend = ReadonlyMap<string, readonly Template[]>;

export function readLegend(field: Field | undefined, attempt: Attempt): Legend {
  return new Map(
    field?.entries().map(([letter, entry]) => {
      if (!LETTER.test(letter)) entry.fail(`a legend letter must be one character, not ${quote(letter)}`);
      if (isGlyph(letter)) entry.fail(`${quote(letter)} is a map glyph, so it cannot be a legend letter`);
      const templates = entry.oneOrMore().flatMap((item) => attempt(() => readTemplate(item)) ?? []);
      for (const { keys } of templates) keys.get('at')?.fail('a legend entry takes no "at": its letter places it');
      return [letter, templates];
    }),
  );
}

/** Places the map's letters in reading order, and then `things` in theirs. */
export function placeThings(
  map: LevelMap,
  mapField: Field,
  legend: Legend,
  things: Field | undefined,
  attempt: Attempt,
): Site {
  const site = new Site(map, attempt);
  let count = 0;
  for (const { letter, at } of map.marks) {
    const row = map.grid.y(at);
    for (const template of legend.get(letter) ?? []) {
      if (++count > MAX_THINGS) mapField.fail(TOO_MANY_THINGS, row);
      attempt(() => template.place(site, at, () => mapField.line(row)), map.grid.point(at));
    }
  }
  if (Array.isArray(things?.value) && count + things.value.length > MAX_THINGS) things.fail(TOO_MANY_THINGS);
  for (const field of things?.list() ?? []) {
    attempt(() => {
      const { keys, owner, place } = readTemplate(field);
      place(site, readCell(keys.need('at', owner), map.grid), () => field.line());
    }, field);
  }
  return site;
}

function readTemplate(field: Field): Template {
  const keys = new Keys(field);
  // With no kind, the likely cause is a misspelt key.
  const kindField = keys.get('kind') ?? keys.only(ALL_KEYS, 'a thing').need('kind', 'a thing');
  const kind = kindField.word(KIND_NAMES, 'kind');
  const owner = `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`;
  keys.only([...COMMON_NAMES, ...Object.keys(KINDS[kind].keys)], owner);
  const id = keys.get('id')?.text();
  const put = KINDS[kind].read(keys, owner);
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
