import type { IDBPObjectStore } from 'idb';
import * as v from 'valibot';
import { SUMMARY, type Summary } from '../../core/formats/saves/summary';
import { connection } from './connection';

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

type Store = IDBPObjectStore<unknown, string[], string, 'readwrite'>;

interface Stores {
  readonly summaries: Store;
  readonly records: Store;
}

const erase = ({ summaries, records }: Stores, id: string) => [summaries.delete(id), records.delete(recordsOf(id))];

/** Saves in IndexedDB. Each call is one transaction, they take effect in order, and any may fail. */
export class Vault {
  private readonly connect = connection(DATABASE, [SUMMARIES, RECORDS]);

  async list(): Promise<Listing[]> {
    const [ids, all] = await this.transact(({ summaries }) => [summaries.getAllKeys(), summaries.getAll()]);
    return ids.map((id, index) => listingOf(String(id), all[index]));
  }

  async read(id: string): Promise<{ summary: unknown; records: unknown[] }> {
    const [summary, records] = await this.transact((stores) => [
      stores.summaries.get(id),
      stores.records.getAll(recordsOf(id)),
    ]);
    return { summary, records };
  }

  /** Writes a whole save. Those that it `replaces` go with it, unless another tab has since played on in them. */
  async write(
    id: string,
    summary: unknown,
    all: readonly Uint8Array[],
    replaces: readonly Listing[] = [],
  ): Promise<void> {
    await this.transact((stores) => [
      stores.summaries.put(summary, id),
      stores.records.delete(recordsOf(id)),
      ...all.map((record, serial) => stores.records.put(record, [id, serial])),
      ...replaces.map(async (old) => {
        const now = listingOf(old.id, await stores.summaries.get(old.id));
        if (isSameSave(now.summary, old.summary)) await Promise.all(erase(stores, old.id));
      }),
    ]);
  }

  /** Returns false if the rest of the save has gone, as when another tab has taken it over. */
  async append(id: string, summary: Summary, added: readonly Uint8Array[]): Promise<boolean> {
    const [, openings] = await this.transact(({ summaries, records }) => {
      const requests = [
        summaries.put(summary, id),
        records.count([id, 0]),
        ...added.map((record, index) => records.put(record, [id, summary.length - added.length + index])),
      ] as const;
      // Otherwise it would wait to hear from this page again, which may be closing.
      records.transaction.commit();
      return requests;
    });
    return openings > 0;
  }

  async remove(id: string): Promise<void> {
    await this.transact((stores) => erase(stores, id));
  }

  private async transact<const Requests extends readonly unknown[]>(ask: (stores: Stores) => Requests) {
    const transaction = (await this.connect()).transaction([SUMMARIES, RECORDS], 'readwrite');
    const stores = { summaries: transaction.objectStore(SUMMARIES), records: transaction.objectStore(RECORDS) };
    const run = async () => {
      try {
        return Promise.all(ask(stores));
      } catch (error) {
        // Half a write must not be committed.
        transaction.abort();
        throw error;
      }
    };
    return (await Promise.all([run(), transaction.done]))[0];
  }
}
