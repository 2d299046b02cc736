import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { TerrainPack } from '../../core/content/terrain-pack';
import { Catalogue } from '../../core/editing/catalogue';
import { type Plan, Refusal } from '../../core/editing/plan';
import { Reading } from '../../core/editing/reading';
import { type Problem, review } from '../../core/editing/review';
import { Revisions } from '../../core/editing/revisions';
import { listed, wordOf } from '../../core/editing/text/data';

/** Every other kind of line break, and a byte-order mark, is dropped at the door, so that offsets mean one thing. */
export const tidied = (text: string): string => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** Characters of text. */
const MOST_FORESEEN = 20_000;
const BLANK: Plan = { width: 1, rows: [[]], things: [], keys: {} };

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
  private lastReading?: Reading;
  private lastPlan = BLANK;
  readonly reading = computed(() => {
    const text = this.text.value;
    return this.lastReading?.text === text ? this.lastReading : new Reading(text);
  });
  /** While the text is not YAML, or has no map, the last plan that it had. */
  readonly plan = computed(() => {
    this.lastPlan = this.reading.value.plan ?? this.lastPlan;
    return this.lastPlan;
  });
  private readonly packNames = computed(() => listed(this.plan.value.keys.packs).map(wordOf).join(' '));
  private readonly theme = computed(() => wordOf(this.plan.value.keys.theme));
  readonly catalogue = computed(() => {
    const names = this.packNames.value.split(' ');
    return new Catalogue(
      this.packs.value.filter(({ name }) => names.includes(name)),
      this.theme.value,
    );
  });
  private readonly review = computed(() => review(this.reading.value, this.packs.value));
  readonly soundPart = computed(() => this.review.value.soundPart);
  /** The compiled level with its tests and solution, while there is no problem. */
  readonly file = computed(() => this.review.value.file);
  readonly problems = computed(() => this.review.value.problems);

  constructor(
    text: string,
    private readonly packs: ReadonlySignal<readonly TerrainPack[]> = signal([]),
  ) {
    this.revisions = new Revisions(tidied(text));
  }

  /** Opens another level, with a history of its own. */
  load(text: string): void {
    this.revisions = new Revisions(tidied(text));
    this.lastPlan = BLANK;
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

  /** Writes a changed plan into the text, or throws a Refusal. */
  write(plan: Plan, run?: unknown): void {
    this.lastReading = this.reading.value.withPlan(plan);
    this.replace(this.lastReading.text, run);
  }

  /** The problems that a changed plan would have. On a large level, which could not keep up with a stroke, the present ones. */
  problemsOf(plan: Plan): readonly Problem[] {
    try {
      if (this.text.value.length <= MOST_FORESEEN)
        return review(this.reading.value.withPlan(plan), this.packs.value).problems;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    return this.problems.value;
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
