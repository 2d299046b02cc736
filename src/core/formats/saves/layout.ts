import type { Delta } from '../../sim/memory';
import type { Past } from '../../sim/past';
import type { BankName, State } from '../../sim/state';
import { wordKeysOf } from '../../sim/word-keys';
import { InputError } from '../input-error';

/** What each word of a state stands for: the banks in order, each with the keys of its words. */
export type Layout = readonly {
  readonly bank: string;
  readonly length: number;
  /** Left out where each word's key is its index. */
  readonly keys?: Int32Array;
}[];

const DROPPED = -1;

export function layoutOf({ level, banks }: State): Layout {
  const keysOf = wordKeysOf(level);
  return Object.entries(banks).map(([bank, { length }]) => {
    const keys = new Int32Array(length).map((_, index) => keysOf[bank as BankName](index));
    return keys.every((key, index) => key === index) ? { bank, length } : { bank, length, keys };
  });
}

/** For each slot of one layout, that of the same word in another. Words that share a key pair off in order. */
function slotsBetween(from: Layout, to: Layout, count: number): Int32Array {
  const slots = new Int32Array(count).fill(DROPPED);
  const firstOf = (layout: Layout, index: number): number =>
    layout.slice(0, index).reduce((sum, { length }) => sum + length, 0);
  to.forEach(({ bank, length, keys }, index) => {
    const oldIndex = from.findIndex((each) => each.bank === bank);
    if (oldIndex < 0) return;
    const [old, oldFirst, first] = [from[oldIndex], firstOf(from, oldIndex), firstOf(to, index)];
    if (!keys && !old.keys) {
      for (let word = 0; word < Math.min(length, old.length); word++) slots[oldFirst + word] = first + word;
      return;
    }
    const free = new Map<number, number[]>();
    for (let word = length - 1; word >= 0; word--) {
      const key = keys?.[word] ?? word;
      free.set(key, [...(free.get(key) ?? []), first + word]);
    }
    for (let word = 0; word < old.length; word++)
      slots[oldFirst + word] = free.get(old.keys?.[word] ?? word)?.pop() ?? DROPPED;
  });
  return slots;
}

/**
 * Moves a history from the layout that it was saved in to that of `start`, the level's first state. A word that the save
 * lacks keeps its value from there, and one that is no more is dropped. The deltas are changed in place, as they are large.
 */
export function relaid(past: Past, layout: Layout, start: State): Past {
  const count = layout.reduce((sum, { length }) => sum + length, 0);
  if (count !== past.snapshot.length || layout.some(({ length, keys }) => keys && keys.length !== length))
    throw new InputError('its snapshot does not fit its layout');
  const slots = slotsBetween(layout, layoutOf(start), count);
  const snapshot = start.words.slice();
  slots.forEach((slot, old) => {
    if (slot !== DROPPED) snapshot[slot] = past.snapshot[old];
  });
  const entries = past.entries.map((entry) => ({ ...entry, delta: moved(entry.delta, slots) }));
  return { snapshot, entries, cursor: past.cursor };
}

function moved(delta: Delta, slots: Int32Array): Delta {
  if (delta.length % 2 !== 0) throw new InputError('a turn is cut short');
  let kept = 0;
  for (let i = 0; i < delta.length; i += 2) {
    const slot: number | undefined = slots[delta[i]];
    if (slot === undefined) throw new InputError('a turn changes something that the level does not have');
    if (slot === DROPPED) continue;
    delta[kept + 1] = delta[i + 1];
    delta[kept] = slot;
    kept += 2;
  }
  return kept === delta.length ? delta : delta.slice(0, kept);
}
