import { batch, computed, signal } from '@preact/signals';
import STARTER from '../../../assets/starter.yaml?raw';
import type { Catalogue } from '../../core/editing/catalogue';
import { resized } from '../../core/editing/moving';
import { type Plan, Refusal, startOf } from '../../core/editing/plan';
import { review } from '../../core/editing/review';
import { type Area, clipped } from '../../core/editing/shapes';
import { isAt } from '../../core/editing/thing';
import { startedAt, startFacing } from '../../core/editing/viewpoint';
import type { Command } from '../../core/sim/command';
import type { Point } from '../../core/sim/grid';
import type { Status } from '../../core/sim/state';
import { provided } from '../ui/provided';
import type { Shell } from '../ui/shell';
import { LevelDocument } from './document';
import { Camera } from './live/camera';
import type { Overlay } from './plan/sheet';
import { Viewport } from './plan/viewport';

/** What the author did in play, since the last restart. */
export interface PlayThrough {
  readonly commands: readonly Command[];
  readonly status: Status;
  /** Otherwise it began at the camera, and proves nothing of the level. */
  readonly isFromStart: boolean;
  /** It was begun to make a test. */
  readonly isRecorded: boolean;
}

/** The editor's state. It outlives its screen, so play and the title menu lose nothing. */
export class Editor {
  readonly document: LevelDocument;
  /** All that are sound. */
  readonly packs = computed(() => this.shell.packs.listings.value.flatMap(({ pack }) => pack ?? []));
  readonly overlays = signal<readonly Overlay[]>([]);
  /** Set each time that the author comes back from play. */
  readonly played = signal<PlayThrough | undefined>(undefined);
  /** The name of the panel's open tab. */
  readonly tab = signal('Level');
  /** It follows the mouse and the arrow keys. */
  readonly cursor = signal<Point>([0, 0]);
  /** The cell last pressed, or reached by keys: the one that the panel and the live view show. */
  readonly focus = signal<Point>([0, 0]);
  readonly selection = signal<Area | undefined>(undefined);
  readonly notice = signal<{ readonly text: string } | undefined>(undefined);
  readonly isHelpOpen = signal(false);
  readonly viewport: Viewport;
  readonly camera: Camera;

  constructor(readonly shell: Shell) {
    this.document = new LevelDocument(STARTER, this.packs);
    this.viewport = new Viewport(this.document.plan);
    this.camera = new Camera(this.document, this.focus);
    this.document.plan.subscribe((plan) => {
      this.selection.value &&= clipped(this.selection.value, plan);
    });
    this.document.loads.subscribe(() => {
      const start = startOf(this.plan) ?? [0, 0];
      this.cursor.value = this.focus.value = start;
      this.selection.value = undefined;
      this.viewport.open(start);
      this.camera.reset();
    });
  }

  get plan(): Plan {
    return this.document.plan.value;
  }

  get catalogue(): Catalogue {
    return this.document.catalogue.value;
  }

  /** Says something for a moment, over the plan. */
  tell(text: string): void {
    this.notice.value = { text };
  }

  /** Gives what some work gives, or tells the author why it was refused. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.tell(error.message);
      return undefined;
    }
  }

  /** Makes one step of the history, and says whether it could. */
  edit(change: (plan: Plan) => Plan, run?: unknown): boolean {
    const write = (): true => {
      this.document.write(change(this.plan), run);
      return true;
    };
    return this.attempt(write) ?? false;
  }

  /** The picture holds still while the cells under it are numbered anew. */
  resize(area: Area): void {
    batch(() => {
      if (!this.edit((plan) => resized(plan, area))) return;
      const renumbered = ([x, y]: Point): Point => [x - area.left, y - area.top];
      this.selection.value = undefined;
      this.cursor.value = renumbered(this.cursor.value);
      this.focus.value = renumbered(this.focus.value);
      this.camera.stand({ ...this.camera.viewpoint.value, at: renumbered(this.camera.viewpoint.value.at) });
      this.viewport.drag(area.left, area.top);
    });
  }

  attend(at: Point): void {
    batch(() => {
      this.cursor.value = this.focus.value = at;
      this.camera.follow(at);
    });
  }

  /** Puts the cursor on a cell, and brings it into view. */
  jumpTo(at: Point): void {
    this.attend(at);
    this.viewport.keepInView(at);
  }

  playFromStart(isRecorded = false): void {
    if (this.isSound()) this.play(this.document.text.value, true, isRecorded);
  }

  playFromHere(): void {
    const { document, camera, plan } = this;
    const viewpoint = camera.viewpoint.value;
    const start = startOf(plan);
    if (!this.isSound() || !start) return;
    const isFromStart = isAt(start, viewpoint.at);
    const trial = this.attempt(() => document.reading.value.withPlan(startedAt(plan, viewpoint)));
    if (!trial) return;
    const [problem] = review(trial, this.catalogue.packs).problems;
    if (problem) this.tell('Play cannot begin on the camera’s cell: move it to bare floor');
    else
      this.play(isFromStart && viewpoint.facing === startFacing(plan) ? document.text.value : trial.text, isFromStart);
  }

  /** Otherwise it shows the problems. */
  isSound(): boolean {
    if (this.document.file.value) return true;
    this.tab.value = 'Problems';
    this.tell('Mend the problems first');
    return false;
  }

  private play(text: string, isFromStart: boolean, isRecorded = false): void {
    this.notice.value = undefined;
    this.shell.tryOut(text, ({ commands, state }) => {
      this.played.value = { commands, status: state.status, isFromStart, isRecorded };
    });
  }
}

export const [EditorContext, useEditor] = provided<Editor>('editor');
