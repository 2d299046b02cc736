import { contentsOf, ITEMS, WEAPONS } from '../content/items';
import { GOALS, type Level } from '../sim/level';
import { mostOf, type Pack, STOCKS } from '../sim/pack';
import { optional, readKeys, someOf, usually } from './key-table';
import type { Keys } from './keys';
import { MAX_HEARTS, MAX_MAP_SIDE } from './limits';
import { integer, oneOrMore, type Shape, word } from './shape';

const COUNT_KEYS = Object.fromEntries(
  STOCKS.map((stock) => [stock, optional(integer(0, mostOf(stock)), `The count of ${stock} in the pack.`)]),
);

export const packCounts = (owner: string): Shape<Partial<Pack>> => someOf(COUNT_KEYS, owner);

export const RULE_KEYS = {
  hearts: usually(3, integer(1, MAX_HEARTS), 'The player’s hearts. Give a puzzle 1.'),
  wounds: usually(0, integer(0, MAX_HEARTS - 1), 'Hearts that are missing at the start: fewer than "hearts".'),
  weapons: usually('sword', oneOrMore(word(Object.keys(WEAPONS), 'weapon')), 'What the player starts with.'),
  carries: optional(packCounts('"carries"'), 'Counts that replace those of the starting pack.'),
  goal: usually(
    'exit',
    word(GOALS, 'goal'),
    'How it is won. exit: reach one. plates: a crate on each. clear: kill the foes, then leave.',
  ),
  range: optional(integer(1, MAX_MAP_SIDE), 'The distance from the player beyond which creatures sleep.'),
};

/** The keys that set the terms of a level. */
export function readRules(keys: Keys): Pick<Level, 'hearts' | 'wounds' | 'pack' | 'goal' | 'range'> {
  const { hearts, wounds, weapons, carries, goal, range } = readKeys(keys, RULE_KEYS, 'a level');
  if (wounds >= hearts) keys.need('wounds', 'a level').integer(0, hearts - 1);
  // Left out means the sword, so an empty key cannot quietly mean either that or nothing.
  if (keys.names.includes('weapons')) keys.need('weapons', 'a level');
  const held = ITEMS.filter(({ name }) => weapons.some((weapon) => WEAPONS[weapon] === name));
  const empty = Object.fromEntries(STOCKS.map((stock) => [stock, 0]));
  const pack = Object.assign(empty, ...held.map((weapon) => contentsOf(weapon)), carries);
  return { hearts, wounds, pack, goal, range: range ?? Number.POSITIVE_INFINITY };
}
