import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { TerrainPack } from '../../../core/content/terrain-pack';
import { withSolution } from '../../../core/editing/entries';
import type { LevelDraft } from '../../storage/draft-record';
import { LevelDocument } from '../document';
import type { Drafting } from '../drafts/drafting';
import { Examiner } from '../solver/examiner';

/** Gives drafts the solver's first search, one after another, and stores each solution that it finds. */
export class Prover {
  /** The first is being searched. */
  readonly waiting = signal<readonly LevelDraft[]>([]);
  private readonly document: LevelDocument;
  private readonly examiner: Examiner;

  constructor(
    private readonly drafting: Drafting,
    packs: ReadonlySignal<readonly TerrainPack[]>,
  ) {
    this.document = new LevelDocument('', packs);
    this.examiner = new Examiner(this.document);
    effect(() => {
      if (this.examiner.report.value.isDone) untracked(() => this.goOn());
    });
  }

  /** Each must be sound. With none, it stops. */
  prove(drafts: readonly LevelDraft[]): void {
    this.waiting.value = drafts;
    this.document.load(drafts[0]?.text ?? '');
  }

  private goOn(): void {
    const [searched, ...rest] = this.waiting.value;
    const win = this.examiner.win.value;
    const twins = this.waiting.value.filter(({ text }) => text === searched.text);
    for (const twin of win ? twins : []) {
      const draft = this.drafting.library.latest(twin);
      if (draft?.text === twin.text) this.drafting.rewrite(draft, withSolution(draft.text, win?.moves));
    }
    this.prove(rest.filter((draft) => !twins.includes(draft)));
  }
}
