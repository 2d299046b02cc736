import { signal } from '@preact/signals';
import { counted } from '../../core/content/counted';
import { describeError, InputError } from '../../core/formats/input-error';
import {
  ARCHIVE_TOO_LARGE,
  MAX_ARCHIVE_BYTES,
  parseArchive,
  printArchive,
  type StoredSave,
} from '../../core/formats/saves/archive';
import { knowledgeFromSave } from '../../core/play/saved-knowledge';
import { newId } from '../storage/new-id';
import { isSameSave, type Listing, listingOf, Vault } from '../storage/vault';
import type { SavedGames } from '../ui/shell';
import { BadLevel, type Keeping, type LoadedLevel } from './loaded-level';
import type { Profile } from './profile';
import { Saver } from './saver';
import type { Session } from './session';

/** The saved games of every mode, and the saving of the one in play. */
export class Saves implements SavedGames {
  /** Newest first. */
  readonly all = signal<readonly Listing[]>([]);
  private readonly vault = new Vault();
  /** Games that were left while storage failed. They last until the page closes. */
  private readonly stranded = new Map<string, StoredSave>();
  private saver?: Saver;

  constructor(private readonly profile: Profile) {
    addEventListener('pagehide', () => this.flush());
    document.addEventListener('visibilitychange', () => this.flush());
    addEventListener('focus', () => void this.refresh());
  }

  get currentId(): string | undefined {
    return this.saver?.id;
  }

  async refresh(): Promise<readonly Listing[]> {
    const stored = await this.vault.list().catch(() => []);
    const stranded = [...this.stranded].map(([id, { summary }]) => listingOf(id, summary));
    const all = [...stranded, ...stored.filter(({ id }) => !this.stranded.has(id))];
    this.all.value = all.sort((a, b) => (b.summary?.savedAt ?? 0) - (a.summary?.savedAt ?? 0));
    return all;
  }

  /** A save that cannot be read in full is never replaced. */
  async open(id: string): Promise<LoadedLevel & { readonly keeping: Keeping }> {
    try {
      const stranded = this.stranded.get(id);
      const { summary, records } = stranded ?? (await this.vault.read(id));
      if (summary === undefined) throw new InputError('another tab has taken it over; look under Saved games');
      const listing = listingOf(id, summary);
      const { readSave } = await import('../../core/formats/saves/read-save');
      const { origin, file, standing, damage } = readSave(records);
      const { level, solution, packs } = file;
      const knowledge = knowledgeFromSave(level, standing.knowledge);
      const isWhole = damage === undefined && records.length === listing.summary?.length;
      if (!isWhole) this.profile.trouble.value = 'cutShort';
      // A stranded game may have left an earlier turn of itself in the vault.
      const stored = stranded ? await this.vault.list().catch(() => []) : [];
      const replaces = isWhole ? [stored.find((each) => each.id === id) ?? listing] : [];
      const keeping = { mode: origin.mode, data: origin.data, replaces };
      return { level, text: origin.text, packs, par: solution?.length, standing: { ...standing, knowledge }, keeping };
    } catch (error) {
      throw new BadLevel('This save is kept, but cannot be opened', error);
    }
  }

  /** Saves a session from now until `release`. */
  async keep(session: Session, { text, packs, keeping }: LoadedLevel): Promise<void> {
    if (!keeping) return;
    const { mode, data, replaces } = keeping;
    const origin = { mode, data, text, packs: packs?.map(({ files }) => files) };
    const saver = new Saver(this.vault, session, origin, replaces, (isSaved) => this.hear(isSaved));
    this.saver = saver;
    session.beforeChange = () => saver.expectChange();
    for (const { id } of replaces) this.stranded.delete(id);
    await saver.writeWhole();
  }

  flush(): void {
    this.saver?.flush();
  }

  /** For when the mode's own data has changed. */
  rewrite(): void {
    void this.saver?.writeWhole();
  }

  release(): void {
    const { saver } = this;
    this.flush();
    this.saver = undefined;
    if (!saver?.isBehind) return;
    this.stranded.set(saver.id, saver.copy());
    void saver.writeWhole().then(() => {
      if (!saver.isBehind && this.stranded.delete(saver.id)) this.hear(true);
    });
  }

  async remove(id: string): Promise<void> {
    this.stranded.delete(id);
    await this.vault.remove(id).catch(() => {});
    await this.refresh();
  }

  async export(): Promise<string> {
    const saves = new Map(this.stranded);
    if (this.saver) saves.set(this.saver.id, this.saver.copy());
    for (const { id, summary: listed } of await this.refresh()) {
      if (saves.has(id)) continue;
      // One that the browser cannot read must not keep the rest from being exported.
      const { summary, records } = await this.vault
        .read(id)
        .catch(() => ({ summary: listed, records: [] as unknown[] }));
      saves.set(id, { summary, records: records.filter((record) => record instanceof Uint8Array) });
    }
    return printArchive({ ...this.profile.export(), saves: [...saves.values()] });
  }

  /** As `merge`, but a fault is told too. */
  import(file: File): Promise<string> {
    return this.merge(file).catch((error) => describeError(file.name, error));
  }

  /** Adds an export to what is here, and returns what to tell the player. */
  async merge(file: File): Promise<string> {
    if (file.size > MAX_ARCHIVE_BYTES) throw new InputError(ARCHIVE_TOO_LARGE);
    const archive = parseArchive(await file.text());
    const skipped = this.profile.import(archive);
    const here = await this.refresh();
    const fresh = archive.saves.filter(
      ({ summary }) => !here.some((each) => isSameSave(each.summary, listingOf('', summary).summary)),
    );
    for (const save of fresh) await this.add(save);
    await this.refresh();
    const rest =
      skipped.length > 0 ? `Its ${skipped.join(' and ')} could not be read.` : 'Progress and options are merged.';
    return `Added ${counted(fresh.length, 'saved game')}. ${rest}`;
  }

  private async add(save: StoredSave): Promise<void> {
    const id = newId();
    await this.vault.write(id, save.summary ?? null, save.records).catch(() => {
      this.stranded.set(id, save);
      this.hear(false);
    });
  }

  /** The warning stays for as long as anything is unstored. */
  private hear(isSaved: boolean): void {
    const { trouble, hasUnsaved } = this.profile;
    if (!isSaved) trouble.value = 'unavailable';
    else if (trouble.value === 'unavailable' && !hasUnsaved && this.stranded.size === 0) trouble.value = undefined;
  }
}
