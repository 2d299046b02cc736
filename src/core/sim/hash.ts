import { opposite } from './direction';
import { edgeKey, type Level } from './level';
import type { Bank } from './memory';
import type { State } from './state';

export function scramble(value: number): number {
  const a = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const b = Math.imul(a ^ (a >>> 15), 0x846ca68b);
  return b ^ (b >>> 16);
}

/**
 * Sixteen hex digits over the whole state. Each fact is hashed with the place where its thing began, never with
 * its index, and the facts are summed, so the order of `things` makes no difference.
 */
export function hashState(state: State): string {
  const { level, tiles, bodies } = state;
  const creatureKey = (creature: number): number => {
    const { ordinal } = level.creatures[creature];
    return scramble(ordinal) ^ (level.creatures[creature - ordinal].at ?? 0);
  };
  const parts: [Pick<Bank, 'get' | 'length'>, keyOf: (index: number) => number][] = [
    [state.counters, (counter) => counter],
    [state.fuses, (fuse) => fuse],
    [{ length: tiles.length, get: (cell) => tiles[cell] }, (cell) => cell],
    [state.latches, (latch) => latchKey(level, latch)],
    [state.plates, (plate) => level.plates[plate].at],
    [state.timers, (button) => edgeKey(level.buttons[button].at, level.buttons[button].side)],
    [state.taken, (item) => level.items[item].at],
    [bodies.poses, creatureKey],
    [bodies.vitals, creatureKey],
  ];
  let high = 0;
  let low = 0;
  parts.forEach(([bank, keyOf], part) => {
    for (let index = 0; index < bank.length; index++) {
      const salt = (keyOf(index) << 4) | part;
      const value = bank.get(index);
      high = (high + scramble(scramble(salt) + value)) | 0;
      low = (low + scramble(scramble(~value) ^ salt)) | 0;
    }
  });
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** A door can be written from either of its cells. */
function latchKey({ grid, doors, trapdoors }: Level, latch: number): number {
  if (latch >= doors.length) return -trapdoors[latch - doors.length].at;
  const { at, side } = doors[latch];
  return Math.min(edgeKey(at, side), edgeKey(grid.next(at, side), opposite(side)));
}
