import { contentsOf, ITEMS, WEAPONS } from '../content/items';
import { GOALS, type Level } from '../sim/level';
import { mostOf, type Pack, STOCKS } from '../sim/pack';
import type { Field } from './field';
import { Keys } from './keys';
import { MAX_HEARTS, MAX_MAP_SIDE } from './limits';

export const RULE_KEYS = ['hearts', 'wounds', 'weapons', 'carries', 'goal', 'range'];

const DEFAULT_HEARTS = 3;

/** The keys that set the terms of a level. */
export function readRules(keys: Keys): Pick<Level, 'hearts' | 'wounds' | 'pack' | 'goal' | 'range'> {
  const hearts = keys.get('hearts')?.integer(1, MAX_HEARTS) ?? DEFAULT_HEARTS;
  return {
    hearts,
    wounds: keys.get('wounds')?.integer(0, hearts - 1) ?? 0,
    pack: readPack(keys),
    goal: keys.get('goal')?.word(GOALS, 'goal') ?? 'exit',
    range: keys.get('range')?.integer(1, MAX_MAP_SIDE) ?? Number.POSITIVE_INFINITY,
  };
}

function readPack(keys: Keys): Pack {
  const field = keys.get('weapons');
  // Left out means the sword, so an empty key cannot quietly mean either that or nothing.
  if (!field && keys.names.includes('weapons')) keys.need('weapons', 'a level');
  const words = field?.oneOrMore().map((item) => item.word(Object.keys(WEAPONS), 'weapon')) ?? ['sword'];
  const weapons = ITEMS.filter(({ name }) => words.some((word) => WEAPONS[word] === name));
  const carries = keys.get('carries');
  return Object.assign(
    Object.fromEntries(STOCKS.map((stock) => [stock, 0])),
    ...weapons.map((weapon) => contentsOf(weapon)),
    carries && readCounts(carries, '"carries"'),
  );
}

export function readCounts(field: Field, owner: string): Partial<Pack> {
  const keys = new Keys(field).only(STOCKS, owner);
  const named = STOCKS.filter((stock) => keys.names.includes(stock));
  return Object.fromEntries(named.map((stock) => [stock, keys.need(stock, owner).integer(0, mostOf(stock))]));
}
