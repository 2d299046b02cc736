import { signal } from '@preact/signals';
import { describeError, InputError } from '../../../core/formats/input-error';
import { printCampaign } from '../../../core/formats/sharing/campaign-file';
import { sharedKindOf } from '../../../core/formats/sharing/file-kind';
import { parseLink } from '../../../core/formats/sharing/link';
import { fileTaker, type TextFile } from '../../ui/share/file-taker';
import type { FileNews, Files } from '../../ui/share/seams';
import { BadLevel } from '../campaign';
import type { Saves } from '../saves';
import { playableText, readDropped } from './dropped';
import { type Opened, openedText } from './opened';

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Opens the files and links that come to the page. Each is read in full first, so a bad one changes nothing. */
export class Opener implements Files {
  readonly news = signal<FileNews | undefined>(undefined);

  constructor(
    private readonly saves: Saves,
    private readonly show: (opened: Opened) => void,
  ) {
    addEventListener('hashchange', () => void this.openLink(location.hash));
  }

  choose(): void {
    const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    picker.addEventListener('change', () => void this.open([...(picker.files ?? [])]));
    picker.click();
  }

  /** Packs and saves go first, as a level may need them. Several levels are played as a campaign. */
  async open(files: readonly File[]): Promise<void> {
    const texts: TextFile[] = [];
    for (const file of files.toSorted((a, b) => byName(a.name, b.name))) {
      const isRead = await this.trying('file', file.name, async () => {
        const dropped = await readDropped(file);
        if ('text' in dropped) texts.push(dropped);
        else if (dropped.kind === 'saves')
          this.news.value = { heading: 'Saved games', text: await this.saves.merge(file) };
        else throw new InputError('packs');
      });
      if (!isRead) return;
    }
    const other = texts.find(({ kind }) => kind !== 'level');
    if (texts.length === 0) return;
    const { name } = other ?? texts[0];
    await this.trying('file', name, async () => {
      if (texts.length > 1 && other) throw new InputError('open this by itself; only levels can come several at once');
      await this.take(texts.length > 1 ? await this.gathered(texts) : texts[0]);
      forgetLink();
    });
  }

  /** Says whether it held a link of ours that opened. */
  openLink(link: string): Promise<boolean> {
    let isOurs = false;
    return this.trying('link', 'The link', async () => {
      const text = parseLink(link);
      if (text === undefined) return;
      isOurs = true;
      await this.take({ name: 'The link', text, kind: sharedKindOf(text) });
      // So a pasted link, too, opens again on a reload.
      history.replaceState(null, '', link.slice(link.indexOf('#')));
    }).then((isOpen) => isOpen && isOurs);
  }

  private async take(file: TextFile): Promise<void> {
    if (fileTaker.value) await fileTaker.value(file);
    else this.show(await openedText(file.name, playableText(file)));
  }

  private async gathered(levels: readonly TextFile[]): Promise<TextFile> {
    // Here a fault can still be told by its own file and line. The editor takes levels with faults.
    if (!fileTaker.value) for (const { name, text } of levels) await openedText(name, text);
    const name = `${levels[0].name.replace(/\.ya?ml$/i, '')} and ${levels.length - 1} more`;
    const texts = levels.map(({ text }) => text);
    return { kind: 'campaign', name, text: printCampaign(name, texts) };
  }

  private async trying(noun: string, name: string, open: () => Promise<void>): Promise<boolean> {
    try {
      await open();
      return true;
    } catch (error) {
      const text = error instanceof BadLevel ? error.message : describeError(name, error);
      this.news.value = { heading: `This ${noun} cannot be opened`, text, isFault: true };
      return false;
    }
  }
}

/** A link stays in the address only while it is what is open. */
export const forgetLink = (): void => history.replaceState(null, '', location.pathname + location.search);
