import { type Command, WAIT } from '../../sim/command';
import type { Direction } from '../../sim/direction';
import type { GameEvent } from '../../sim/events';
import type { Delta } from '../../sim/memory';
import type { State } from '../../sim/state';
import type { CellMap } from '../cell-map';
import type { Cue } from '../cue';
import type { Knowledge } from '../knowledge';
import type { Mark, MarkKind } from '../marks';
import { alarmsOf } from './alarms';
import { Awareness } from './awareness';
import { costMarks } from './cost-marks';
import { type Forecast, forecastOf, PENDING } from './forecast';
import { bombMarks, intentMarks } from './intents';
import { type Preview, previewOf } from './preview';
import type { Scout } from './scout';
import { type Toll, tollsOf } from './tolls';
import { byNeed, Trials } from './trials';
import { type Wire, wireMark, wiresAt } from './wires';

/** How much is shown unasked. */
type Depth = 'all' | 'danger' | 'none';

const DANGERS: readonly MarkKind[] = ['strike', 'blast', 'gaze', 'danger', 'mystery', 'pending'];

/**
 * What each command would do from the present position. A turn only drops what was known. The trials are made later,
 * by a scout, or else one at a time for as long as whoever has the clock allows.
 */
export class Foresight {
  /** The creatures that are wound up to fire. */
  charged: ReadonlySet<number> = new Set();
  preview?: Preview;
  /** Goes up whenever the position changes. */
  position = 0;
  facing: Direction;
  /** Shown at any depth, until the position changes: a hint, or what lost the game. */
  private pinned: readonly Mark[] = [];
  private readonly awareness: Awareness;
  private trials: Trials;
  private scout?: Scout;
  private shown: Depth = 'all';
  private drawn?: readonly Mark[];
  private hasWarned = false;
  /** The scout has only just been sent. It is usually back before signs of waiting could be read, and they would flicker. */
  isPatient = false;

  constructor(
    private readonly state: State,
    cells: CellMap,
    knowledge: Knowledge,
  ) {
    this.awareness = new Awareness(state, cells, knowledge);
    this.trials = new Trials(state);
    this.facing = state.level.setting.facing;
  }

  get depth(): Depth {
    return this.shown;
  }
  set depth(depth: Depth) {
    this.shown = depth;
    this.sendScout();
    this.redraw();
  }

  get isReady(): boolean {
    return this.untried().length === 0;
  }

  get wires(): Wire[] {
    return this.shown === 'all' && this.state.status === 'playing' ? wiresAt(this.state, this.facing) : [];
  }

  get marks(): readonly Mark[] {
    this.drawn ??= this.preview?.marks ?? [...this.unasked(), ...this.pinned];
    return this.drawn;
  }

  get tolls(): Toll[] {
    const isShown = this.shown !== 'none' && !this.preview && this.state.status === 'playing';
    return isShown
      ? tollsOf(this.facing, (command) => this.of(command)).filter(({ warning }) => this.tells(warning))
      : [];
  }

  /** From now on the scout makes the trials. Without one, `think` does. */
  employ(scout?: Scout): void {
    this.scout = scout;
    this.sendScout();
  }

  /** The position has changed by this delta. */
  forget(delta: Delta): void {
    this.position++;
    this.trials = new Trials(this.state);
    this.preview = undefined;
    this.hasWarned = false;
    this.isPatient = this.scout !== undefined;
    this.pin([]);
    this.sendScout(delta);
  }

  losePatience(): void {
    if (this.isPatient) this.redraw();
    this.isPatient = false;
  }

  /** More has been seen, so a cause may now have a name. */
  redraw(): void {
    this.drawn = undefined;
  }

  pin(marks: readonly Mark[]): void {
    this.pinned = marks;
    this.redraw();
  }

  /** Without a command, the preview ends. */
  show(command?: Command): void {
    this.preview = command && previewOf(this.state, command, this.awareness);
    this.redraw();
  }

  of(command: Command): Forecast {
    const events = this.trials.eventsOf(command);
    return events ? forecastOf(events, this.awareness) : PENDING;
  }

  /** What a command would do. It makes the trial now if it must. */
  settle(command: Command): readonly GameEvent[] {
    this.redraw();
    return this.trials.run(command);
  }

  /** Makes trials while there is time. Returns the warnings to be heard, once for each position. */
  think(facing: Direction, hasTime: () => boolean): Cue[] {
    if (facing !== this.facing) this.redraw();
    this.facing = facing;
    for (const command of this.scout ? [] : this.untried()) {
      if (!hasTime()) break;
      this.settle(command);
    }
    const ifWaiting = this.trials.eventsOf(WAIT);
    if (this.hasWarned || !ifWaiting) return [];
    this.hasWarned = true;
    this.charged = new Set(ifWaiting.flatMap((event) => (event.kind === 'fire' ? [event.creature] : [])));
    return this.shown === 'none' ? [] : alarmsOf(this.state, this.of(WAIT).harms, facing);
  }

  private sendScout(delta: Delta = new Int32Array()): void {
    this.scout?.send({ delta, commands: this.untried() }, (report) => {
      this.trials.record(report);
      this.redraw();
    });
  }

  /** The wait is tried even with no marks, since it poses the creatures. */
  private untried(): Command[] {
    return (this.shown === 'none' ? [WAIT] : byNeed(this.facing)).filter((command) => !this.trials.eventsOf(command));
  }

  private unasked(): Mark[] {
    const { state, shown } = this;
    if (shown === 'none' || state.status !== 'playing') return [];
    const marks = [
      ...bombMarks(state),
      ...intentMarks(state, this.trials.eventsOf(WAIT) ?? [], this.awareness),
      ...costMarks(state, this.facing, (command) => this.of(command)),
      ...this.wires.map(wireMark),
    ];
    return marks.filter(({ kind }) => this.tells(kind));
  }

  private tells(kind: MarkKind): boolean {
    return (this.shown === 'all' || DANGERS.includes(kind)) && !(kind === 'pending' && this.isPatient);
  }
}
