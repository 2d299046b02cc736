import { dump } from 'js-yaml';
import { SCHEMA } from '../../formats/yaml-file';

/** YAML as the level reader sees it: every scalar is text. What is `undefined` is left out. */
export type Data = string | null | undefined | readonly Data[] | Mapping;
export type Mapping = { readonly [key: string]: Data };

export const isList = (data: Data): data is readonly Data[] => Array.isArray(data);
export const isMapping = (data: Data): data is Mapping => typeof data === 'object' && data !== null && !isList(data);

/** A list, where one item may stand without its brackets. */
export const listed = (data: Data): readonly Data[] => (isList(data) ? data : data ? [data] : []);

/** The other way: one item loses its brackets, and none is no value. */
export const unlisted = (items: readonly Data[]): Data => (items.length > 1 ? items : items[0]);

/** A word of the format, which may be written in any case. */
export const wordOf = (data: Data): string => (typeof data === 'string' ? data.trim().toLowerCase() : '');

export const lowered = (data: Data): Mapping =>
  isMapping(data) ? Object.fromEntries(Object.entries(data).map(([key, value]) => [wordOf(key), value])) : {};

/** Undoes `lowered`, for the keys that were written. */
export function respelt(fields: Mapping, written: Data): Mapping {
  const spellings = new Map(Object.keys(isMapping(written) ? written : {}).map((key) => [wordOf(key), key]));
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [spellings.get(key) ?? key, value]));
}

/** Changes some keys of a mapping, however they are spelt. */
export const amended = (data: Data, change: (fields: Mapping) => Mapping): Data =>
  isMapping(data) ? respelt({ ...lowered(data), ...change(lowered(data)) }, data) : data;

const present = (items: readonly Data[]): Data[] => items.filter((item) => item !== undefined);

export function isSame(a: Data, b: Data): boolean {
  if (a === b) return true;
  if (isMapping(a) && isMapping(b)) return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
  if (!isList(a) || !isList(b)) return false;
  const [these, those] = [present(a), present(b)];
  return these.length === those.length && these.every((item, index) => isSame(item, those[index]));
}

/** On one line, spaced as the manual's levels are. */
export function printed(data: Data): string {
  if (isList(data)) return `[${present(data).map(printed).join(', ')}]`;
  if (!isMapping(data)) return dump([data], { schema: SCHEMA, flowLevel: 0, lineWidth: -1 }).slice(1, -2);
  const pairs = Object.entries(data).filter(([, value]) => value !== undefined);
  return pairs.length === 0
    ? '{}'
    : `{ ${pairs.map(([key, value]) => `${printed(key)}: ${printed(value)}`).join(', ')} }`;
}
