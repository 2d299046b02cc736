import { connection } from './connection';
import { type Draft, type Sorted, sortOut } from './draft-record';

const [DRAFTS, NOTES] = ['drafts', 'notes'];
const LAST_OPENED = 'lastOpened';

/** The editor's drafts, in a database apart from the saves. Calls take effect in order, and any may fail. */
export class Drawer {
  private readonly connect = connection('lockstep-drafts', [DRAFTS, NOTES]);

  /** Clears out the spent records as it goes. */
  async list(): Promise<Sorted> {
    const { store, done } = (await this.connect()).transaction(DRAFTS, 'readwrite');
    const tidy = async (): Promise<Sorted> => {
      const sorted = sortOut(await store.getAll());
      await Promise.all(sorted.spent.map((key) => store.delete(key)));
      return sorted;
    };
    return (await Promise.all([tidy(), done]))[0];
  }

  async put(draft: Draft): Promise<void> {
    const transaction = (await this.connect()).transaction(DRAFTS, 'readwrite');
    const write = async () => {
      const request = transaction.store.put(draft, draft.key);
      // Otherwise it would wait to hear from this page again, which may be closing.
      transaction.commit();
      await request;
    };
    await Promise.all([write(), transaction.done]);
  }

  async remove(key: string): Promise<void> {
    await (await this.connect()).delete(DRAFTS, key);
  }

  async lastOpened(): Promise<unknown> {
    return (await this.connect()).get(NOTES, LAST_OPENED);
  }

  async noteOpened(id: string): Promise<void> {
    await (await this.connect()).put(NOTES, id, LAST_OPENED);
  }
}
