import { batch, effect, signal, untracked } from '@preact/signals';
import STARTER from '../../../../assets/starter.yaml?raw';
import { nameIn, withName } from '../../../core/editing/entries';
import type { CampaignDraft, Draft, LevelDraft } from '../../storage/draft-record';
import type { Drawer } from '../../storage/drawer';
import { type LevelDocument, tidied } from '../document';
import { type Content, Library } from './library';

const contentOf = (text: string): Content<LevelDraft> => ({
  kind: 'level',
  text: tidied(text),
  name: nameIn(text) ?? 'Untitled',
});

/** Which draft the document is, and what an author can do with drafts. Every change of the text is stored. */
export class Drafting {
  readonly library;
  readonly current;

  constructor(
    private readonly document: LevelDocument,
    private readonly drawer: Pick<Drawer, keyof Drawer>,
  ) {
    this.library = new Library(drawer);
    this.current = signal(this.library.begin(contentOf(document.text.value)));
    effect(() => {
      const text = document.text.value;
      untracked(() => this.store(text));
    });
  }

  /** Opens the draft that was open last. */
  async resume(): Promise<void> {
    const [id] = await Promise.all([this.drawer.lastOpened().catch(() => undefined), this.library.refresh()]);
    const draft = this.library.level(id) ?? this.library.levels.value[0];
    if (draft) this.open(draft);
  }

  /** Takes up what another tab has made of the open draft, if this one has not changed it too. */
  async catchUp(): Promise<void> {
    await this.library.refresh();
    const latest = this.library.latest(this.current.value);
    if (!latest || latest.isDeleted) return;
    batch(() => {
      this.current.value = latest;
      this.document.replace(latest.text);
    });
  }

  open(draft: LevelDraft): void {
    if (draft.key === this.current.value.key) return;
    batch(() => {
      this.current.value = draft;
      this.document.load(draft.text);
    });
    // It is only a convenience, and the drafts' own writes tell of a store that fails.
    this.drawer.noteOpened(draft.id).catch(() => {});
  }

  add(text: string): LevelDraft {
    return this.library.add(contentOf(text));
  }

  /** The draft that has just this text, made if there is none. No draft is ever overwritten. */
  adopt(text: string): LevelDraft {
    const wanted = tidied(text);
    return this.library.levels.value.find((draft) => draft.text === wanted) ?? this.add(wanted);
  }

  addCampaign(name: string, texts: readonly string[], intro?: string): CampaignDraft {
    return batch(() => {
      const levels = texts
        .toReversed()
        .map((text) => this.adopt(text).id)
        .reverse();
      const same = this.library.campaigns.value.find(
        (each) => each.name === name && each.intro === intro && String(each.levels) === String(levels),
      );
      return same ?? this.library.add<CampaignDraft>({ kind: 'campaign', name, intro, levels });
    });
  }

  duplicate({ text, name }: LevelDraft): LevelDraft {
    return this.add(withName(text, `${name} (copy)`));
  }

  rename(draft: LevelDraft, name: string): void {
    this.rewrite(draft, withName(draft.text, name), name);
  }

  /** For the open draft, it is a step that can be undone. */
  rewrite(draft: LevelDraft, text: string, name = draft.name): void {
    if (draft.key === this.current.value.key) this.document.replace(text);
    else this.library.change(draft, { text, name });
  }

  /** It can be restored. */
  remove(draft: Draft): Draft {
    const removed = this.library.change(draft, { isDeleted: true });
    if (draft.key === this.current.value.key)
      this.open(this.library.levels.value[0] ?? this.library.begin(contentOf(STARTER)));
    return removed;
  }

  restore(draft: Draft): void {
    this.library.change(draft, { isDeleted: false });
  }

  /** The level that the editor first shows is no draft until it is changed, or wanted as one. */
  keepCurrent(): void {
    if (!this.library.latest(this.current.value)) this.current.value = this.library.change(this.current.value, {});
  }

  store(text: string): void {
    const draft = this.current.value;
    if (text === draft.text) return;
    this.current.value = this.library.change(draft, { text, name: nameIn(text) ?? draft.name, isDeleted: false });
  }
}
