import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { review } from '../../core/editing/review';
import { Revisions } from '../../core/editing/revisions';

/** Every other kind of line break, and a byte-order mark, is dropped at the door, so that offsets mean one thing. */
export const tidied = (text: string): string => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** The level being edited. Its text is the only truth: all else is read from that. */
export class LevelDocument {
  private revisions: Revisions;
  private readonly changes = signal(0);
  private readonly now = (): Revisions => {
    this.changes.value;
    return this.revisions;
  };
  readonly text: ReadonlySignal<string> = computed(() => this.now().text);
  readonly canUndo = computed(() => this.now().canUndo);
  readonly canRedo = computed(() => this.now().canRedo);
  /** Goes up with each `load`. */
  readonly loads = signal(0);
  private readonly review = computed(() => review(this.text.value));
  /** The compiled level with its tests and solution, while there is no problem. */
  readonly file = computed(() => this.review.value.file);
  readonly problems = computed(() => this.review.value.problems);

  constructor(text: string) {
    this.revisions = new Revisions(tidied(text));
  }

  /** Opens another level, with a history of its own. */
  load(text: string): void {
    this.revisions = new Revisions(tidied(text));
    batch(() => {
      this.changes.value++;
      this.loads.value++;
    });
  }

  /** One step of the history. Changes in a row that name the same `run`, such as a burst of typing, are one step. */
  replace(text: string, run?: unknown): void {
    this.revisions.change(tidied(text), run);
    this.changes.value++;
  }

  undo(): void {
    this.revisions.undo();
    this.changes.value++;
  }

  redo(): void {
    this.revisions.redo();
    this.changes.value++;
  }
}
