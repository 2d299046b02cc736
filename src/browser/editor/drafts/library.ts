import { computed, signal } from '@preact/signals';
import { type CampaignDraft, DRAFT_FORMAT, type Draft, type LevelDraft } from '../../storage/draft-record';
import type { Drawer } from '../../storage/drawer';
import { newId } from '../../storage/new-id';

type Bookkeeping = 'format' | 'id' | 'key' | 'stamp' | 'follows' | 'savedAt';
export type Content<Kind extends Draft> = Omit<Kind, Bookkeeping>;

/** Every draft. A change shows at once and is sent to the store at once; what the store refuses is kept and sent again. */
export class Library {
  private readonly byKey = signal<ReadonlyMap<string, Draft>>(new Map());
  /** Newest first. */
  private readonly all = computed(() => [...this.byKey.value.values()].sort((a, b) => b.savedAt - a.savedAt));
  private readonly living = computed(() => this.all.value.filter(({ isDeleted }) => !isDeleted));
  readonly levels = computed(() => this.living.value.filter((draft): draft is LevelDraft => draft.kind === 'level'));
  readonly campaigns = computed(() =>
    this.living.value.filter((draft): draft is CampaignDraft => draft.kind === 'campaign'),
  );
  readonly deleted = computed(() => this.all.value.filter(({ isDeleted }) => isDeleted));
  readonly unreadable = signal(0);
  /** The keys of the drafts whose last change the store refused. */
  readonly refused = signal<ReadonlySet<string>>(new Set());
  private readonly ownKeys = new Set<string>();
  private readonly unsettled = new Set<string>();
  private changes = 0;
  /** Drafts that are made in one millisecond still have an order. */
  private lastSavedAt = 0;

  constructor(private readonly drawer: Pick<Drawer, 'list' | 'put' | 'remove'>) {}

  /** Learns what other tabs have done. */
  async refresh(): Promise<void> {
    this.resend();
    const { changes } = this;
    const stored = await this.drawer.list().catch(() => undefined);
    if (!stored || changes !== this.changes) return;
    const unstored = this.all.value.filter(({ key }) => this.unsettled.has(key));
    const current = stored.drafts.filter(({ stamp }) => !unstored.some(({ follows }) => follows === stamp));
    this.byKey.value = new Map([...current, ...unstored].map((draft) => [draft.key, draft]));
    this.unreadable.value = stored.unreadable;
  }

  /** The record with this key, or else the newest version of the same draft. */
  latest<Kind extends Draft>({ key, id }: Kind): Kind | undefined {
    return (this.byKey.value.get(key) ?? this.all.value.find((draft) => draft.id === id)) as Kind | undefined;
  }

  level(id: unknown): LevelDraft | undefined {
    return this.levels.value.find((draft) => draft.id === id);
  }

  /** A draft that is not stored until it is first changed. */
  begin<Kind extends Draft>(content: Content<Kind>): Kind {
    return { ...content, format: DRAFT_FORMAT, id: newId(), key: newId(), stamp: newId(), savedAt: 0 } as Kind;
  }

  add<Kind extends Draft>(content: Content<Kind>): Kind {
    return this.change(this.begin(content), {});
  }

  change<Kind extends Draft>(draft: Kind, changes: Partial<Content<Kind>>): Kind {
    const place = this.ownKeys.has(draft.key) ? {} : { key: newId(), follows: draft.stamp };
    const savedAt = Math.max(Date.now(), this.lastSavedAt + 1, draft.savedAt + 1);
    this.lastSavedAt = savedAt;
    const changed = { ...draft, ...changes, ...place, stamp: newId(), savedAt };
    this.ownKeys.add(changed.key);
    this.replace(draft.key, changed);
    this.resend(changed.key);
    void this.send(changed);
    return changed;
  }

  async destroy({ key }: Draft): Promise<void> {
    this.settle(key);
    this.replace(key);
    // The record that it follows must go first, or that would come back to life.
    await this.drawer
      .list()
      .then(() => this.drawer.remove(key))
      .catch(() => this.refresh());
  }

  private replace(key: string, draft?: Draft): void {
    const byKey = new Map(this.byKey.peek());
    byKey.delete(key);
    this.byKey.value = draft ? byKey.set(draft.key, draft) : byKey;
    this.changes++;
  }

  private resend(except?: string): void {
    for (const key of this.refused.peek()) {
      const draft = this.byKey.peek().get(key);
      if (draft && key !== except) void this.send(draft);
    }
  }

  private async send(draft: Draft): Promise<void> {
    const { key } = draft;
    this.unsettled.add(key);
    const isStored = await this.drawer.put(draft).then(
      () => true,
      () => false,
    );
    if (this.byKey.peek().get(key)?.stamp !== draft.stamp) return;
    if (isStored) this.settle(key);
    else this.refused.value = new Set(this.refused.peek()).add(key);
  }

  private settle(key: string): void {
    this.unsettled.delete(key);
    const refused = new Set(this.refused.peek());
    if (refused.delete(key)) this.refused.value = refused;
  }
}
