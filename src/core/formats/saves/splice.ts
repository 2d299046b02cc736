import { InputError } from '../input-error';

/** Turns some bytes into others: so many are kept at the start, these come next, and so many are kept at the end. */
export type Splice = [head: number, middle: Uint8Array, tail: number];

/** Nothing if they are the same. */
export function spliceBetween(before: Uint8Array, after: Uint8Array): Splice | undefined {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  if (head === before.length && head === after.length) return undefined;
  let tail = 0;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return [head, after.subarray(head, after.length - tail), tail];
}

/** Works in place where the length stays the same. */
export function spliced(before: Uint8Array, [head, middle, tail]: Splice): Uint8Array {
  if (head + tail > before.length) throw new InputError('its map does not follow from the turn before');
  const length = head + middle.length + tail;
  const after = length === before.length ? before : new Uint8Array(length);
  if (after !== before) {
    after.set(before.subarray(0, head));
    after.set(before.subarray(before.length - tail), length - tail);
  }
  after.set(middle, head);
  return after;
}
