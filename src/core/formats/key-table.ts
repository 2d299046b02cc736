import { Field } from './field';
import { Keys } from './keys';
import type { Schema, Shape } from './shape';

/** A key of a mapping. Its schema has its description and default. */
export interface Key<Value> extends Shape<Value> {
  readonly isNeeded: boolean;
  /** Its value when it is left out. */
  readonly usual?: Value;
}

/** All the keys that a mapping may have. The reader and the schema are both made from these tables. */
export type KeyTable = Readonly<Record<string, Key<unknown>>>;
export type Values<Table extends KeyTable> = { [Name in keyof Table]: ReturnType<Table[Name]['read']> };

export const optional = <Value>({ schema, read }: Shape<Value>, description: string): Key<Value | undefined> => ({
  schema: { description, ...schema },
  read,
  isNeeded: false,
});

export const needed = <Value>(shape: Shape<Value>, description: string): Key<Value> => ({
  ...(optional(shape, description) as Key<Value>),
  isNeeded: true,
});

/** `written` is the default as a file would give it. */
export const usually = <Value>(written: unknown, { schema, read }: Shape<Value>, description: string): Key<Value> => ({
  schema: { description, ...schema, default: written },
  read,
  isNeeded: false,
  usual: read(new Field(written, () => undefined)),
});

/** Reads a table's keys, and leaves any others alone. `owner` is what messages call the mapping. */
export function readKeys<Table extends KeyTable>(keys: Keys, table: Table, owner: string): Values<Table> {
  const values: Record<string, unknown> = {};
  for (const name in table) {
    const { isNeeded, read, usual } = table[name];
    const field = isNeeded ? keys.need(name, owner) : keys.get(name);
    values[name] = field ? read(field) : usual;
  }
  return values as Values<Table>;
}

export const schemaOf = (table: KeyTable): Schema => ({
  type: 'object',
  properties: Object.fromEntries(Object.entries(table).map(([name, { schema }]) => [name, schema])),
  required: Object.keys(table).filter((name) => table[name].isNeeded),
  additionalProperties: false,
});

/** A mapping with a table's keys and no others. */
export const mappingOf = <Table extends KeyTable>(table: Table, owner: string): Shape<Values<Table>> => ({
  schema: schemaOf(table),
  read: (field) => readKeys(new Keys(field).only(Object.keys(table), owner), table, owner),
});

/** As `mappingOf`, but it holds only the keys that are named, and each of those must have a value. */
export const someOf = <Table extends KeyTable>(table: Table, owner: string): Shape<Partial<Values<Table>>> => ({
  schema: schemaOf(table),
  read(field) {
    const keys = new Keys(field).only(Object.keys(table), owner);
    const entries = keys.names.map((name) => [name, table[name].read(keys.need(name, owner))]);
    return Object.fromEntries(entries);
  },
});
