import { signal } from '@preact/signals';
import { describeError, InputError } from '../../../core/formats/input-error';
import { printCampaign } from '../../../core/formats/sharing/campaign-file';
import { sharedKindOf } from '../../../core/formats/sharing/file-kind';
import { parseLink, printFragment } from '../../../core/formats/sharing/link';
import { pickFiles } from '../../ui/file-picker';
import type { PackShelf } from '../../ui/packs/shelf';
import { fileTaker, type TextFile } from '../../ui/share/file-taker';
import type { Dropping, FileNews, Files } from '../../ui/share/seams';
import { capitalised } from '../../ui/words';
import { BadLevel, lacksPack } from '../loaded-level';
import type { Saves } from '../saves';
import { type Opened, openedText } from './opened';

const LINK = 'The link';

const describe = (name: string, error: unknown): string =>
  error instanceof BadLevel ? error.message : describeError(name, error);

/** Opens the files and links that come to the page. Each is read in full first, so a bad one changes nothing. */
export class Opener implements Files {
  readonly news = signal<FileNews | undefined>(undefined);

  /** Tries again what could not be opened. It is called when a pack has been dropped. */
  waiting?: () => unknown;

  constructor(
    private readonly saves: Saves,
    private readonly packs: PackShelf,
    private readonly show: (opened: Opened) => void,
  ) {
    addEventListener('hashchange', () => void this.openLink(location.hash));
  }

  choose(): void {
    pickFiles({ multiple: true }, (files) => this.open(files.map((file) => [file.name, file])));
  }

  /** Packs and saves go first, as a level may need them. Several levels are played as a campaign. */
  async open(files: readonly Dropping[] | Promise<readonly Dropping[]>): Promise<void> {
    let culprit = 'The folder';
    try {
      const [all, { readDropped, sorted }] = await Promise.all([files, import('./dropped')]);
      const { packs, others } = sorted(all);
      if (packs.length + others.length === 0) throw new InputError('it holds no level or pack');
      const texts: TextFile[] = [];
      for (const pack of packs) {
        culprit = pack[0][0].split('/')[0];
        this.tell('Terrain packs', await this.packs.install(pack));
      }
      for (const file of others) {
        culprit = file.name;
        const dropped = await readDropped(file);
        if ('text' in dropped) texts.push(dropped);
        else if (dropped.kind === 'saves') this.tell('Saved games', await this.saves.merge(file));
        else this.tell('Terrain packs', await this.packs.install(file));
      }
      if (texts.length === 0) {
        await this.waiting?.();
        return;
      }
      const other = texts.find(({ kind }) => kind !== 'level');
      culprit = (other ?? texts[0]).name;
      if (texts.length > 1 && other) throw new InputError('open this by itself; only levels can come several at once');
      await this.take(texts.length > 1 ? await this.gathered(texts) : texts[0]);
      forgetLink();
    } catch (error) {
      this.refuse('This file cannot be opened', describe(culprit, error));
    }
  }

  /** Says whether it held a link of ours that opened. */
  async openLink(link: string): Promise<boolean> {
    try {
      const text = parseLink(link);
      if (text === undefined) return false;
      await this.take({ name: LINK, text, kind: sharedKindOf(text) });
      // So a pasted link, too, opens again on a reload.
      if (!fileTaker.value) history.replaceState(null, '', printFragment(text));
      return true;
    } catch (error) {
      // A fault of the link itself needs no name before it.
      const isOfLink = error instanceof InputError && error.line === undefined;
      this.refuse('This link cannot be opened', isOfLink ? `${capitalised(error.message)}.` : describe(LINK, error));
      return false;
    }
  }

  private async take(file: TextFile): Promise<void> {
    this.waiting = undefined;
    if (fileTaker.value) return fileTaker.value(file);
    try {
      const text = file.kind === 'foreign' ? (await import('./dropped')).importedText(file) : file.text;
      this.show(await openedText(file.name, text));
    } catch (error) {
      if (lacksPack(error))
        this.waiting = () =>
          this.take(file).catch((again) => this.refuse('It still cannot be opened', describe(file.name, again)));
      throw error;
    }
  }

  private async gathered(levels: readonly TextFile[]): Promise<TextFile> {
    // Here a fault can still be told by its own file and line. The editor takes levels with faults.
    if (!fileTaker.value) for (const { name, text } of levels) await openedText(name, text);
    const name = `${levels[0].name.replace(/\.ya?ml$/i, '')} and ${levels.length - 1} more`;
    const texts = levels.map(({ text }) => text);
    return { kind: 'campaign', name, text: printCampaign(name, texts) };
  }

  private tell(heading: string, text: string): void {
    this.news.value = { heading, text };
  }

  refuse(heading: string, text: string): void {
    this.news.value = { heading, text, isFault: true };
  }
}

/** A link stays in the address only while it is what is open. */
export const forgetLink = (): void => history.replaceState(null, '', location.pathname + location.search);
