import { CREATURES } from '../../content/creatures';
import { ITEMS } from '../../content/items';
import type { Cell } from '../../sim/grid';
import type { Attempt } from '../attempt';
import type { Field } from '../field';
import { quote } from '../input-error';
import { Keys } from '../keys';
import { isGlyph, type LevelMap, readCell, TOO_MANY_THINGS } from '../level-map';
import { MAX_THINGS } from '../limits';
import { creatureThing } from './creature';
import { FIXTURES, itemThing } from './fixtures';
import { MECHANISMS } from './mechanisms';
import { Site, type Thing, type ThingKind } from './site';

const KINDS: Record<string, ThingKind> = {
  ...Object.fromEntries(CREATURES.map((kind) => [kind.name, creatureThing(kind)])),
  ...Object.fromEntries(ITEMS.map((item) => [item.name, itemThing(item)])),
  ...MECHANISMS,
  ...FIXTURES,
};
const KIND_NAMES = Object.keys(KINDS);
const COMMON_KEYS = ['kind', 'id', 'at'];
const ALL_KEYS = [...new Set([...COMMON_KEYS, ...Object.values(KINDS).flatMap(({ keys }) => keys)])];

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
      if (!/^\S$/u.test(letter)) entry.fail(`a legend letter must be one character, not ${quote(letter)}`);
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
  keys.only([...COMMON_KEYS, ...KINDS[kind].keys], owner);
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
