import type { Named, Rgb } from '../../sim/guise';
import type { Field } from '../field';
import { printable, quote } from '../input-error';
import type { Keys } from '../keys';
import { MAX_PACK_ROWS } from './limits';

const LONGEST_NAME = 32;
const LONGEST_TITLE = 40;
export const LONGEST_SENTENCE = 200;
export const NAME = `[a-z][a-z0-9-]{0,${LONGEST_NAME - 1}}`;

/** A pack's name is also a file's, so it can hold no dot or slash. */
export function readName(text: string, field: Field, noun: string): string {
  const name = text.trim().toLowerCase();
  if (new RegExp(`^${NAME}$`).test(name)) return name;
  const rule = `a letter and then letters, digits and hyphens, ${LONGEST_NAME} at most`;
  return field.fail(`a ${noun}'s name must be ${rule}, not ${quote(text)}`);
}

/** The terrains or the creatures of a manifest, by their qualified names. */
export function readRows(field: Field | undefined, pack: string, noun: string): Map<string, Field> {
  const rows = new Map<string, Field>();
  for (const [written, row] of field?.entries() ?? []) {
    const name = `${pack}/${readName(written, row, noun)}`;
    if (rows.has(name)) row.fail(`the ${noun} ${quote(written)} is given twice`);
    if (rows.set(name, row).size > MAX_PACK_ROWS) row.fail(`more than the limit of ${MAX_PACK_ROWS} ${noun}s`);
  }
  return rows;
}

/** One line of the author's own words. */
export function readWords(field: Field | undefined, longest: number): string | undefined {
  const words = field?.text().trim().replace(/\s+/g, ' ');
  if (words && words.length > longest) field?.fail(`this is longer than the limit of ${longest} characters`);
  return words ? printable(words) : undefined;
}

export const readNamed = (name: string, keys: Keys): Named => ({
  name,
  title: readWords(keys.get('title'), LONGEST_TITLE) ?? name.replace(/.*\//, '').replaceAll('-', ' '),
});

export function readColour(keys: Keys, key: string): Rgb | undefined {
  const field = keys.written(key);
  if (!field) return undefined;
  if (field.value === null)
    field.fail(`"${key}" has no value; put a colour in quotes, or YAML takes "#" for a comment`);
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(field.text().trim())?.[1];
  if (!digits) return field.fail(`"${key}" must be a colour such as "#7fb2d9", not ${quote(field.text())}`);
  return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
}
