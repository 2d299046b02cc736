import { scramble } from './scramble';
import type { BankName, State } from './state';
import { wordKeysOf } from './word-keys';

/** Sixteen hex digits over the whole state. Each word is hashed with its key, and those are summed in any order. */
export function hashState({ level, banks }: State): string {
  let high = 0;
  let low = 0;
  Object.entries(wordKeysOf(level)).forEach(([name, keyOf], part) => {
    const bank = banks[name as BankName];
    for (let index = 0; index < bank.length; index++) {
      const salt = (keyOf(index) << 4) | part;
      const value = bank.get(index);
      high = (high + scramble(scramble(salt) + value)) | 0;
      low = (low + scramble(scramble(~value) ^ salt)) | 0;
    }
  });
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
