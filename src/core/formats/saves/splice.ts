import { InputError } from '../input-error';

/** Turns one text into another: so much is kept at the start, this comes next, and so much is kept at the end. */
export type Splice = [head: number, middle: string, tail: number];

export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return [head, after.slice(head, after.length - tail), tail];
}

export function spliced(before: string, [head, middle, tail]: Splice): string {
  if (head + tail > before.length) throw new InputError('its map does not follow from the turn before');
  return before.slice(0, head) + middle + before.slice(before.length - tail);
}
