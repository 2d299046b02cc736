import type { Command } from '../sim/command';
import { WINDS } from '../sim/direction';
import { EVENT_KINDS, type GameEvent } from '../sim/events';
import type { Level } from '../sim/level';
import type { Pack } from '../sim/pack';
import type { CreatureReport, Report } from '../sim/report';
import { STATUSES } from '../sim/state';
import type { Field } from './field';
import { quote } from './input-error';
import { type KeyTable, mappingOf, needed, optional, someOf, type Values } from './key-table';
import { packCounts } from './level-rules';
import { MAX_HEARTS, MAX_TUNING } from './limits';
import { COMMAND_TEXT, integer, oneOrMore, POINT, type Shape, TEXT, word } from './shape';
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

/** A key left without a value is an error here: the test would pass without checking it. */
function checksOf<Table extends KeyTable>(table: Table, owner: string): Shape<Partial<Values<Table>>> {
  const { schema, read } = someOf(table, owner);
  return {
    schema: { ...schema, minProperties: 1 },
    read: (field) =>
      field.entries().length > 0
        ? read(field)
        : field.fail(`${owner} checks nothing; give it one of ${Object.keys(table).join(', ')}`),
  };
}

const LIVING = checksOf(
  { at: optional(POINT, 'Its cell.'), facing: optional(word(WINDS, 'direction'), 'The way that it faces.') },
  'an expected creature',
);
const DEAD = word([GONE], 'word');
const CREATURE: Shape<Partial<CreatureReport> | typeof GONE> = {
  schema: { anyOf: [LIVING.schema, DEAD.schema] },
  read: (field) => (typeof field.value === 'string' ? DEAD : LIVING).read(field),
};

const byId = <Value>(ids: ReadonlySet<string>, { schema, read }: Shape<Value>): Shape<Record<string, Value>> => ({
  schema: { type: 'object', additionalProperties: schema },
  read(field) {
    const entries = field.entries().map(([id, item]) => {
      if (!ids.has(id)) item.fail(`no creature has the id ${quote(id)}${suggest(id, [...ids])}`);
      return [id, read(item)];
    });
    return Object.fromEntries(entries);
  },
});

/** A test of a level whose creatures have these ids. */
export function testShape(ids: ReadonlySet<string>) {
  const expectation: Shape<Expectation> = checksOf(
    {
      status: optional(word(STATUSES, 'status'), 'Whether the game goes on, is won or is lost.'),
      turn: optional(integer(0, 2 ** 31 - 1), 'The turns that have passed.'),
      player: optional(POINT, 'The player’s cell.'),
      hearts: optional(integer(0, MAX_HEARTS), 'The hearts that are left.'),
      pack: optional(packCounts('"pack"'), 'Counts of what the player carries.'),
      creatures: optional(byId(ids, CREATURE), `By id: "at" and "facing", or "${GONE}" for one that has died.`),
      wounds: optional(byId(ids, integer(0, MAX_TUNING)), 'By id, the wounds of a living creature.'),
      events: optional(oneOrMore(word(EVENT_KINDS, 'event')), 'Events that the last command must have raised.'),
    },
    '"expect"',
  );
  return mappingOf(
    {
      name: optional(TEXT, 'What a failure is reported as.'),
      moves: optional(COMMAND_TEXT, 'The commands to play from the start, such as "n n ue .".'),
      expect: needed(expectation, 'What must then be so. Only the keys that it names are compared.'),
    },
    'a test',
  );
}

export function readTests(field: Field | undefined, level: Level): LevelTest[] {
  const shape = testShape(new Set(level.creatures.flatMap(({ id }) => id ?? [])));
  return (field?.list() ?? []).map((item, index) => {
    const { name = `test ${index + 1}`, moves = [], expect } = shape.read(item);
    return { name, moves, expect };
  });
}
