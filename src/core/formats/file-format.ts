import type { Field } from './field';
import { readKeys, usually } from './key-table';
import { Keys } from './keys';
import { integer } from './shape';

const FORMAT = 1;

export const FORMAT_KEY = { format: usually(FORMAT, integer(1, FORMAT), 'The version of this format.') };

/** The format comes first: a newer file's unknown keys are not its author's mistake. */
export function keysOfFile(root: Field, known: readonly string[], owner: string): Keys {
  const keys = new Keys(root);
  const format = keys.get('format');
  if (format && Number(format.text()) > FORMAT) {
    format.fail(`format ${Number(format.text())} needs a newer Lockstep; this one reads format ${FORMAT}`);
  }
  readKeys(keys, FORMAT_KEY, owner);
  return keys.only(known, owner);
}
