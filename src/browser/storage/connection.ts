import { type IDBPDatabase, openDB } from 'idb';

/** Gives an IndexedDB database, which it opens when first asked and again whenever it has been lost or refused. */
export function connection(name: string, stores: readonly string[]): () => Promise<IDBPDatabase> {
  let database: Promise<IDBPDatabase> | undefined;
  // The site's data has been cleared, or a newer game wants the database.
  const letGo = (): void => {
    void database?.then((open) => open.close());
    database = undefined;
  };
  return () => {
    database ??= openDB(name, undefined, {
      upgrade(created) {
        for (const store of stores) created.createObjectStore(store);
      },
      blocking: letGo,
      terminated: letGo,
    }).catch((refusal) => {
      database = undefined;
      throw refusal;
    });
    return database;
  };
}
