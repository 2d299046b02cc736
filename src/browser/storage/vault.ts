import * as v from 'valibot';
import { SUMMARY, type Summary } from '../../core/formats/saves/summary';

const DATABASE = 'lockstep';
const [SUMMARIES, RECORDS] = ['summaries', 'records'];

/** A save in a list. Without a summary, that is damaged. */
export interface Listing {
  readonly id: string;
  readonly summary?: Summary;
}

export function listingOf(id: string, summary: unknown): Listing {
  const { success, output } = v.safeParse(SUMMARY, summary);
  return { id, summary: success ? output : undefined };
}

export const isSameSave = (a?: Summary, b?: Summary): boolean =>
  a !== undefined && a.savedAt === b?.savedAt && a.length === b.length;

const recordsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id], [id, []]);

interface Stores {
  readonly summaries: IDBObjectStore;
  readonly records: IDBObjectStore;
}

function erase({ summaries, records }: Stores, id: string): void {
  summaries.delete(id);
  records.delete(recordsOf(id));
}

/** Saves in IndexedDB. Each call is one transaction, they take effect in order, and any may fail. */
export class Vault {
  private database?: Promise<IDBDatabase>;

  async list(): Promise<Listing[]> {
    const [ids, all] = await this.transact('readonly', ({ summaries }) => [summaries.getAllKeys(), summaries.getAll()]);
    return ids.result.map((id, index) => listingOf(String(id), all.result[index]));
  }

  async read(id: string): Promise<{ summary: unknown; records: unknown[] }> {
    const [summary, records] = await this.transact('readonly', (stores) => [
      stores.summaries.get(id),
      stores.records.getAll(recordsOf(id)),
    ]);
    return { summary: summary.result, records: records.result };
  }

  /** Writes a whole save. Those that it `replaces` go with it, unless another tab has since played on in them. */
  async write(
    id: string,
    summary: unknown,
    all: readonly Uint8Array[],
    replaces: readonly Listing[] = [],
  ): Promise<void> {
    await this.transact('readwrite', (stores) => {
      erase(stores, id);
      stores.summaries.put(summary, id);
      for (const [serial, record] of all.entries()) stores.records.put(record, [id, serial]);
      for (const old of replaces) {
        const request = stores.summaries.get(old.id);
        request.onsuccess = () => {
          if (isSameSave(listingOf(old.id, request.result).summary, old.summary)) erase(stores, old.id);
        };
      }
      return [];
    });
  }

  /** Returns false if the rest of the save has gone, as when another tab has taken it over. */
  async append(id: string, summary: Summary, added: readonly Uint8Array[]): Promise<boolean> {
    const [opening] = await this.transact('readwrite', ({ summaries, records }) => {
      const request = records.count([id, 0]);
      summaries.put(summary, id);
      for (const [index, record] of added.entries()) records.put(record, [id, summary.length - added.length + index]);
      // Otherwise it would wait to hear from this page again, which may be closing.
      records.transaction.commit();
      return [request];
    });
    return opening.result > 0;
  }

  async remove(id: string): Promise<void> {
    await this.transact('readwrite', (stores) => {
      erase(stores, id);
      return [];
    });
  }

  private async transact<const Requests extends readonly IDBRequest[]>(
    mode: IDBTransactionMode,
    ask: (stores: Stores) => Requests,
  ): Promise<Requests> {
    this.database ??= this.open();
    const transaction = (await this.database).transaction([SUMMARIES, RECORDS], mode);
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      try {
        const requests = ask({
          summaries: transaction.objectStore(SUMMARIES),
          records: transaction.objectStore(RECORDS),
        });
        transaction.oncomplete = () => resolve(requests);
      } catch (error) {
        // Half a write must not be committed.
        transaction.abort();
        reject(error);
      }
    });
  }

  private open(): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(DATABASE);
      request.onupgradeneeded = () => {
        for (const store of [SUMMARIES, RECORDS]) request.result.createObjectStore(store);
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        // The site's data has been cleared, or a newer game wants the database.
        database.onclose = database.onversionchange = () => {
          database.close();
          this.database = undefined;
        };
        resolve(database);
      };
    });
  }
}
