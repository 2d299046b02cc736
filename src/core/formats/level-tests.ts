import type { Command } from '../sim/command';
import { WINDS } from '../sim/direction';
import { EVENT_KINDS, type GameEvent } from '../sim/events';
import type { Level } from '../sim/level';
import type { Pack } from '../sim/pack';
import type { CreatureReport, Report } from '../sim/report';
import { STATUSES } from '../sim/state';
import type { Field } from './field';
import { quote } from './input-error';
import { Keys } from './keys';
import { readCounts } from './level-rules';
import { MAX_HEARTS, MAX_TUNING } from './limits';
import { suggest } from './suggest';

/** In place of a creature's keys: it is dead. */
export const GONE = 'gone';

/** Holds only the keys that the test names. */
export interface Expectation extends Partial<Omit<Report, 'creatures' | 'pack'>> {
  pack?: Partial<Pack>;
  creatures?: Record<string, Partial<CreatureReport> | typeof GONE>;
  /** Kinds that the last command must have raised, among others. */
  events?: GameEvent['kind'][];
}

export interface LevelTest {
  readonly name: string;
  readonly moves: readonly Command[];
  readonly expect: Expectation;
}

type Readers<Shape> = { [Key in keyof Shape]-?: (field: Field) => Shape[Key] };

const CREATURE: Readers<CreatureReport> = {
  at: (field) => field.point(),
  facing: (field) => field.word(WINDS, 'direction'),
};

export function readTests(field: Field | undefined, level: Level): LevelTest[] {
  const ids = new Set(level.creatures.flatMap(({ id }) => id ?? []));
  const expectation: Readers<Expectation> = {
    status: (value) => value.word(STATUSES, 'status'),
    turn: (value) => value.integer(0, 2 ** 31 - 1),
    player: (value) => value.point(),
    hearts: (value) => value.integer(0, MAX_HEARTS),
    pack: (value) => readCounts(value, '"pack"'),
    creatures: (value) => byId(value, ids, readCreature),
    wounds: (value) => byId(value, ids, (item) => item.integer(0, MAX_TUNING)),
    events: (value) => value.oneOrMore().map((item) => item.word(EVENT_KINDS, 'event')),
  };
  return (field?.list() ?? []).map((item, index) => {
    const keys = new Keys(item).only(['name', 'moves', 'expect'], 'a test');
    return {
      name: keys.get('name')?.text() ?? `test ${index + 1}`,
      moves: keys.get('moves')?.commands() ?? [],
      expect: readSome(keys.need('expect', 'a test'), expectation, '"expect"'),
    };
  });
}

function byId<Value>(field: Field, ids: ReadonlySet<string>, read: (item: Field) => Value): Record<string, Value> {
  const entries = field.entries().map(([id, item]) => {
    if (!ids.has(id)) item.fail(`no creature has the id ${quote(id)}${suggest(id, [...ids])}`);
    return [id, read(item)];
  });
  return Object.fromEntries(entries);
}

function readCreature(field: Field): Partial<CreatureReport> | typeof GONE {
  if (typeof field.value === 'string') return field.word([GONE], 'word');
  return readSome(field, CREATURE, 'an expected creature');
}

/** A key left without a value is an error here: the test would pass without checking it. */
function readSome<Shape>(field: Field, readers: Readers<Shape>, owner: string): Partial<Shape> {
  const names = Object.keys(readers);
  const keys = new Keys(field).only(names, owner);
  if (keys.names.length === 0) field.fail(`${owner} checks nothing; give it one of ${names.join(', ')}`);
  const entries = keys.names.map((name) => [name, readers[name as keyof Shape](keys.need(name, owner))]);
  return Object.fromEntries(entries);
}
