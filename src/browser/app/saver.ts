import type { StoredSave } from '../../core/formats/saves/archive';
import type { Origin } from '../../core/formats/saves/records';
import { Chronicle } from '../../core/play/chronicle';
import { newId } from '../storage/new-id';
import type { Listing, Vault } from '../storage/vault';
import type { Session } from './session';

/** While storage fails, the whole save is tried again only after so many changes, as that is slow for a long game. */
const CHANGES_BETWEEN_TRIES = 16;

/** Saves one session, under an id of its own. No two tabs ever write to the same save. */
export class Saver {
  readonly id = newId();
  /** The last write failed, so the stored save lacks something. */
  isBehind = false;
  private chronicle: Chronicle;
  private missed = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly vault: Vault,
    private readonly session: Session,
    private readonly origin: Origin,
    private readonly replaces: readonly Listing[],
    private readonly onResult: (isSaved: boolean) => void,
  ) {
    this.chronicle = new Chronicle(session.game, origin);
  }

  /**
   * Call just before the game changes. The change is saved once its key has been handled; but keys can outrun a timer,
   * so one that still waits is sent now.
   */
  expectChange(): void {
    if (this.timer !== undefined) this.flush();
    this.timer = setTimeout(() => this.flush());
  }

  /** Sends whatever is new. It costs next to nothing when nothing is. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const records = this.chronicle.write(this.session.controller.facing);
    if (records.length === 0) return;
    if (!this.isBehind) void this.append(records);
    else if (++this.missed % CHANGES_BETWEEN_TRIES === 0) void this.writeWhole();
  }

  async writeWhole(): Promise<void> {
    this.chronicle = new Chronicle(this.session.game, this.origin);
    const { summary, records } = this.take(this.chronicle);
    // Appends may go on, as they queue behind this write.
    this.isBehind = false;
    try {
      await this.vault.write(this.id, summary, records, this.replaces);
      this.onResult(true);
    } catch {
      this.fail();
    }
  }

  /** The whole save as it should now be, whatever has been stored. */
  copy(): StoredSave {
    return this.take(new Chronicle(this.session.game, this.origin));
  }

  private take(chronicle: Chronicle): StoredSave {
    const records = chronicle.write(this.session.controller.facing);
    return { summary: chronicle.summary(Date.now()), records };
  }

  private async append(records: Uint8Array[]): Promise<void> {
    const { chronicle } = this;
    try {
      const isWhole = await this.vault.append(this.id, chronicle.summary(Date.now()), records);
      if (!isWhole && chronicle === this.chronicle) await this.writeWhole();
    } catch {
      if (chronicle === this.chronicle) this.fail();
    }
  }

  private fail(): void {
    this.isBehind = true;
    this.onResult(false);
  }
}
