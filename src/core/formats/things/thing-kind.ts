import { type KeyTable, readKeys, type Values } from '../key-table';
import type { Keys } from '../keys';
import type { Site, Thing } from './site';

type Put = (site: Site, thing: Thing) => void;

/** A kind of thing in a level file. */
export interface ThingKind {
  readonly about: string;
  /** Besides `kind`, `id` and `at`. */
  readonly keys: KeyTable;
  /** Checks the keys once, and gives what places the thing, as often as a legend letter asks. */
  read(keys: Keys, owner: string): Put;
}

export const thingKind = <Table extends KeyTable>(
  about: string,
  table: Table,
  prepare: (values: Values<Table>, keys: Keys) => Put,
): ThingKind => ({ about, keys: table, read: (keys, owner) => prepare(readKeys(keys, table, owner), keys) });
