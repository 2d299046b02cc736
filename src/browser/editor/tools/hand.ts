import { batch, computed, signal } from '@preact/signals';
import { BEDROCK } from '../../../core/content/terrain';
import type { Spot } from '../../../core/editing/finding';
import type { Clip } from '../../../core/editing/moving';
import { isOn } from '../../../core/editing/plan';
import { isAt } from '../../../core/editing/thing';
import type { Direction } from '../../../core/sim/direction';
import { provided } from '../../ui/provided';
import type { Desk } from '../desk';
import type { Editor } from '../editor';
import type { Begin, Brush, Gesture, Grip, Trial } from './gesture';
import { TOOLS, type ToolName } from './tools';

/** Works the tools. The mouse and the keyboard both move it, press it and let it go. */
export class Hand implements Grip {
  readonly tool = signal<ToolName>('paint');
  readonly brush = signal<Brush>({ glyph: BEDROCK });
  readonly heading = signal<Direction>(2);
  readonly gesture = signal<Gesture | undefined>(undefined);
  readonly trial = signal<Trial | undefined>(undefined);
  private readonly triedPlan = computed(() => this.trial.value?.plan);
  /** The plan on show, and its problems: in a gesture, as they would be if it ended now. */
  readonly shown = computed(() => this.triedPlan.value ?? this.editor.plan);
  readonly problems = computed(() => {
    const [{ document }, plan] = [this.editor, this.triedPlan.value];
    return plan ? document.problemsOf(plan) : document.problems.value;
  });
  readonly clip = signal<Clip | undefined>(undefined);
  /** Where the mouse is, unless keys have moved the cursor since. */
  private readonly pointed = signal<Spot | undefined>(undefined);

  constructor(
    readonly editor: Editor,
    readonly desk: Desk,
  ) {
    // A gesture holds the plan that it began on.
    editor.document.text.subscribe(() => this.cancel());
  }

  get spot(): Spot {
    const [at, pointed] = [this.editor.cursor.value, this.pointed.value];
    return pointed && isAt(pointed.at, at) ? pointed : { at, side: this.heading.value };
  }

  choose(tool: ToolName): void {
    this.cancel();
    this.tool.value = tool;
  }

  /** Choosing something to paint with takes up a tool that paints. */
  dip(brush: Brush): void {
    this.brush.value = brush;
    this.choose(TOOLS[this.tool.value].draws && 'glyph' in brush ? this.tool.value : 'paint');
  }

  point(spot: Spot): void {
    const old = this.spot;
    if (isAt(old.at, spot.at) && old.side === spot.side && old.isAtEdge === spot.isAtEdge) return;
    batch(() => {
      this.pointed.value = spot;
      if (!isAt(old.at, spot.at)) this.editor.cursor.value = spot.at;
      this.follow();
    });
  }

  /** By keys. The cursor leaves the map only to resize it. */
  step(dx: number, dy: number): void {
    const { cursor, plan } = this.editor;
    const isFree = this.tool.value === 'resize' && this.gesture.value;
    const within = (value: number, cells: number): number => (isFree ? value : Math.max(0, Math.min(cells - 1, value)));
    batch(() => {
      this.pointed.value = undefined;
      this.editor.jumpTo([within(cursor.value[0] + dx, plan.width), within(cursor.value[1] + dy, plan.rows.length)]);
      this.follow();
    });
  }

  /** While a gesture is under way, a press only leads to its release. */
  press(begin: Begin | undefined = TOOLS[this.tool.value].begin): void {
    if (this.gesture.value || !begin) return;
    const { spot } = this;
    this.editor.focus.value = spot.at;
    if (TOOLS[this.tool.value].draws && !isOn(this.editor.plan, spot.at))
      this.editor.tell(`That is off the map. The resize tool, ${TOOLS.resize.key}, makes it larger`);
    const gesture = this.editor.attempt(() => begin(this, spot));
    if (gesture) this.carryOn(gesture);
    else if (this.tool.value === 'pick') this.tool.value = 'paint';
  }

  release(): void {
    const { spot, editor } = this;
    const [gesture, trial] = [this.gesture.value, this.trial.value];
    if (!gesture) return;
    const next = batch(() => {
      const focus = editor.focus.value;
      this.cancel();
      const more = gesture.end(spot, trial);
      if (editor.focus.value === focus) editor.attend(editor.cursor.value);
      return more;
    });
    if (next) this.carryOn(next);
  }

  carryOn(gesture: Gesture): void {
    batch(() => {
      this.gesture.value = gesture;
      this.follow();
    });
  }

  cancel(): void {
    this.gesture.value = this.trial.value = undefined;
  }

  private follow(): void {
    const gesture = this.gesture.value;
    if (gesture) this.trial.value = this.editor.attempt(() => gesture.move(this.spot));
  }
}

export const [HandContext, useHand] = provided<Hand>('hand');
