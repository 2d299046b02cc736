import { type IDBPDatabase, openDB } from 'idb';

/** Apart from the saves' database, whose version therefore stays as it is. */
const DATABASE = 'lockstep-packs';
const PACKS = 'packs';

type PackFiles = Record<string, Uint8Array>;

/** No connection is kept, so none can block a newer game or outlive the site's data. */
async function withStore<Value>(use: (database: IDBPDatabase) => Promise<Value>): Promise<Value> {
  const database = await openDB(DATABASE, undefined, { upgrade: (fresh) => fresh.createObjectStore(PACKS) });
  return use(database).finally(() => database.close());
}

/** The files of installed packs, by name. Any call may fail. */
export const PACK_STORE = {
  names: () => withStore(async (database) => (await database.getAllKeys(PACKS)).map(String)),
  read: (name: string) => withStore<PackFiles | undefined>((database) => database.get(PACKS, name)),
  write: (name: string, files: PackFiles) => withStore((database) => database.put(PACKS, files, name)),
  remove: (name: string) => withStore((database) => database.delete(PACKS, name)),
};
