import { type IDBPDatabase, openDB } from 'idb';

/** A database apart from the saves', so that what damages those leaves this whole. */
const DATABASE = 'lockstep-export';
const STORE = 'files';
const KEY = 'last';

async function inDatabase<Result>(ask: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE, undefined, { upgrade: (made) => void made.createObjectStore(STORE) });
  return ask(database).finally(() => database.close());
}

/** A gamepad cannot work the browser's file picker, so a copy of the last export is kept where the page can reach it. */
export const keepExport = (file: File): Promise<unknown> => inDatabase((database) => database.put(STORE, file, KEY));

export async function lastExport(): Promise<File | undefined> {
  const kept = await inDatabase((database) => database.get(STORE, KEY)).catch(() => undefined);
  return kept instanceof File ? kept : undefined;
}
