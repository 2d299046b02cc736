import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { CampaignDraft } from '../storage/draft-record';
import { Drawer } from '../storage/drawer';
import { provided } from '../ui/provided';
import { Prover } from './campaigns/prover';
import { Drafting } from './drafts/drafting';
import type { Editor } from './editor';
import { Examiner } from './solver/examiner';
import { Overlays } from './solver/overlays';
import { Recorder } from './tests/recorder';
import type { Manuscript } from './text/manuscript';

export const SHELVES = ['Levels', 'Campaigns', 'Built-in', 'Deleted'] as const;

/** What lies about the plan: the drafts, the solver, the tests and the text. */
export class Desk {
  readonly drafting;
  readonly examiner;
  readonly overlays;
  readonly recorder;
  readonly prover;
  /** The dialog that is up. */
  readonly dialog = signal<ComponentChildren>(undefined);
  /** Where the author was among the drafts. */
  readonly shelf = signal<(typeof SHELVES)[number]>('Levels');
  readonly campaign = signal<CampaignDraft | undefined>(undefined);
  /** A line that the text pane has yet to go to. */
  readonly wantedLine = signal<number | undefined>(undefined);
  private text?: Manuscript;

  constructor(readonly editor: Editor) {
    this.drafting = new Drafting(editor.document, new Drawer());
    this.examiner = new Examiner(editor.document);
    this.overlays = new Overlays(editor, this.examiner);
    this.prover = new Prover(this.drafting, editor.packs);
    this.recorder = new Recorder(editor, this.examiner);
    // A modal would hide what the page has to say of a file.
    editor.shell.files.news.subscribe((news) => news && this.show());
    addEventListener('focus', () => void this.drafting.catchUp());
    addEventListener('beforeunload', (event) => {
      if (this.drafting.library.refused.value.size > 0) event.preventDefault();
    });
  }

  /** CodeMirror is fetched when it is first wanted. */
  async manuscript(): Promise<Manuscript> {
    const { Manuscript } = await import('./text/manuscript');
    this.text ??= new Manuscript(this.editor, this.drafting);
    return this.text;
  }

  showLine(line: number): void {
    this.editor.tab.value = 'Text';
    this.wantedLine.value = line;
  }

  show(dialog?: ComponentChildren): void {
    this.dialog.value = dialog;
  }
}

export const [DeskContext, useDesk] = provided<Desk>('desk');
