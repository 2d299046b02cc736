import { opposite } from './direction';
import { edgeKey, type Level } from './level';
import { scramble } from './scramble';
import type { BankName } from './state';

/**
 * For each bank, what names one of its words apart from its index: the place where its thing began. Hashes go by these,
 * so the order of `things` makes no difference; and saves, so they outlive a change in how the state is laid out.
 */
export function wordKeysOf(level: Level): Record<BankName, (index: number) => number> {
  const { plates, buttons, items, creatures } = level;
  const itself = (index: number): number => index;
  const creatureKey = (creature: number): number => {
    const { ordinal } = creatures[creature];
    return scramble(ordinal) ^ (creatures[creature - ordinal].at ?? 0);
  };
  return {
    counters: itself,
    pack: itself,
    fuses: itself,
    latches: (latch) => latchKey(level, latch),
    plates: (plate) => plates[plate].at,
    timers: (button) => edgeKey(buttons[button].at, buttons[button].side),
    taken: (item) => items[item].at,
    tiles: itself,
    poses: creatureKey,
    vitals: creatureKey,
  };
}

/** A door can be written from either of its cells. */
function latchKey({ grid, doors, trapdoors }: Level, latch: number): number {
  if (latch >= doors.length) return -trapdoors[latch - doors.length].at;
  const { at, side } = doors[latch];
  return Math.min(edgeKey(at, side), edgeKey(grid.next(at, side), opposite(side)));
}
