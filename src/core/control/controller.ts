import { type Command, DRINK, WAIT } from '../sim/command';
import type { Gaze } from '../sim/direction';
import { type Direction, rotate } from '../sim/direction';
import { type Action, isLook, isStep, LOOKS, STEPS, type Step } from './actions';
import type { Guide } from './guide';
import { Head } from './head';
import { Pace } from './pace';
import { type Movement, SpikeFilter } from './spike-filter';

/** The game that is being controlled. */
export interface Host {
  play(command: Command, facing: Direction, now: number): void;
  /** Returns the way to face again, or nothing if there was nothing to undo. */
  undo(now: number): Direction | undefined;
  redo?(now: number): Direction | undefined;
  /** Returns the way to face. */
  restart(facing: Direction, now: number): Direction;
  /** Whether a command would pass a turn and cost no heart. */
  isSafe(command: Command): boolean;
  /** Shows a command without playing it. Without one, the preview ends. */
  preview?(command?: Command): void;
  hint?(now: number): void;
  /** Shows the play so far as a level's test. */
  record?(): void;
  toggleMap?(): void;
}

export interface ControlSettings {
  readonly alwaysFreelook: boolean;
  readonly degreesPerPixel: number;
  /** A mouse or a stick that is pushed away looks down. */
  readonly invertsLook: boolean;
  /** How long a step is shown for; 0 is instant. Turns and glances keep pace with it. */
  readonly stepMs: number;
}

export const DEFAULT_DEGREES_PER_PIXEL = 0.15;
const KEY_LOOK_DEGREES_PER_MS = 0.11;
/** A stall must not swing the view further than the player saw it go. */
const LONGEST_KEY_LOOK_MS = 100;
const STEPS_PER_TURN = 1.25;

/**
 * Timed inputs go in; commands and a gaze come out. A command is played within its press, so none can be lost or
 * reordered: it is the picture that queues. Times are milliseconds on any one clock.
 */
export class Controller {
  /** Steps go by the compass, as on a map, and turn the player their way. */
  isNorthUp = false;
  private guide?: Guide;
  private readonly head: Head;
  private readonly pace = new Pace();
  private readonly spikes = new SpikeFilter();
  /** Oldest first. An action is here twice while two keys hold it. */
  private held: Action[] = [];
  /** The way that a held walk has found barred or dangerous. */
  private barred?: Direction;
  private now = 0;

  constructor(
    private readonly host: Host,
    facing: Direction,
    private current: ControlSettings,
  ) {
    this.head = new Head(facing);
  }

  get settings(): ControlSettings {
    return this.current;
  }

  get facing(): Direction {
    return this.head.facing;
  }

  /** As of the latest input or `update`. */
  get gaze(): Gaze {
    return this.head.gazeAt(this.now);
  }

  /** Nothing is turning or springing, and no held walk will step. Steps being shown are the view's to report. */
  get isIdle(): boolean {
    return !this.head.isMoving(this.now) && this.walkDirection === undefined && !this.guide;
  }

  configure(settings: ControlSettings, now: number): void {
    this.advance(now);
    this.current = settings;
    this.settleHead();
  }

  press(action: Action, now: number): void {
    this.advance(now);
    // The press that stops a guided walk does nothing else: the player could not know where it would land.
    if (this.guide && !['look', 'glance', 'map'].includes(action)) {
      this.halt();
      return;
    }
    // A step that is only previewed must not turn into a walk when the preview ends.
    if (!(this.isPreviewing && isStep(action))) this.held.push(action);
    this.act(action);
    this.settleHead();
  }

  release(action: Action, now: number): void {
    this.advance(now);
    const index = this.held.lastIndexOf(action);
    if (index >= 0) this.held.splice(index, 1);
    if (action === 'preview' && !this.isPreviewing) this.host.preview?.();
    this.settleHead();
  }

  releaseAll(now: number): void {
    this.advance(now);
    this.held = [];
    this.halt();
    this.host.preview?.();
    this.settleHead();
  }

  follow(guide: Guide): void {
    this.halt();
    this.endWalk();
    this.guide = guide;
  }

  /** Ends a guided walk. */
  halt(): void {
    this.guide?.interrupt();
    this.guide = undefined;
  }

  /** The mouse has moved. */
  look(movement: Movement, now: number): void {
    if (!this.isLooking) return;
    const { degreesPerPixel } = this.current;
    for (const { x, y } of this.spikes.pass(movement)) this.lookBy(x * degreesPerPixel, -y * degreesPerPixel, now);
  }

  /** A stick is tilted. The degrees are those at the default sensitivity. */
  lookByStick(right: number, up: number, now: number): void {
    const gain = this.current.degreesPerPixel / DEFAULT_DEGREES_PER_PIXEL;
    this.lookBy(right * gain, up * gain, now);
  }

  /** Moves the view by degrees, if free look is on. */
  lookBy(right: number, up: number, now: number): void {
    this.advance(now);
    if (this.isLooking) this.head.look(right, this.current.invertsLook ? -up : up, this.now);
  }

  /** Turns the head, as the game and not a key has asked. */
  face(direction: Direction, now: number): void {
    this.advance(now);
    this.jumped(direction);
  }

  /** Call once a frame, before reading `gaze`. */
  update(now: number): void {
    this.advance(now);
    if (this.guide) {
      this.heed(this.guide);
      return;
    }
    const direction = this.walkDirection;
    if (direction === undefined) {
      this.pace.idle(this.now);
      return;
    }
    const start = this.pace.take(this.now, this.current.stepMs);
    if (start === undefined) return;
    const command: Command = { verb: 'step', direction };
    this.barred = this.host.isSafe(command) ? undefined : direction;
    if (this.barred !== undefined) return;
    if (this.isNorthUp) this.head.face(direction, this.now, this.turnMs);
    this.host.play(command, this.facing, start);
  }

  private heed(guide: Guide): void {
    const start = guide.isReady ? this.pace.take(this.now, this.current.stepMs) : undefined;
    if (start === undefined) return;
    const command = guide.next();
    if (command && 'direction' in command) this.head.face(command.direction, this.now, this.turnMs);
    if (command) this.host.play(command, this.facing, start);
    else this.guide = undefined;
  }

  private directionOf(step: Step): Direction {
    return rotate(this.isNorthUp ? 0 : this.facing, STEPS[step]);
  }

  private get isLooking(): boolean {
    return this.current.alwaysFreelook || this.held.some((action) => action === 'look' || isLook(action));
  }

  private get isPreviewing(): boolean {
    return this.held.includes('preview');
  }

  private get turnMs(): number {
    return this.current.stepMs * STEPS_PER_TURN;
  }

  /** The newest held step leads. */
  private get walkDirection(): Direction | undefined {
    const step = this.held.findLast(isStep);
    const direction = step && this.directionOf(step);
    return direction === this.barred ? undefined : direction;
  }

  /** A frame's time can be earlier than that of an input before it. */
  private advance(now: number): void {
    const degrees = Math.min(Math.max(0, now - this.now), LONGEST_KEY_LOOK_MS) * KEY_LOOK_DEGREES_PER_MS;
    this.now = Math.max(this.now, now);
    for (const look of this.held.filter(isLook))
      this.head.look(LOOKS[look][0] * degrees, LOOKS[look][1] * degrees, this.now);
  }

  private act(action: Action): void {
    const { facing, now } = this;
    if (isLook(action)) return;
    switch (action) {
      case 'look':
      case 'glance':
        break;
      case 'preview':
        this.endWalk();
        break;
      case 'map':
        this.endWalk();
        this.host.toggleMap?.();
        break;
      case 'hint':
        this.host.hint?.(now);
        break;
      case 'turnLeft':
      case 'turnRight':
        this.head.turn(action === 'turnLeft' ? -1 : 1, now, this.turnMs);
        break;
      case 'undo':
      case 'redo':
        // A gamepad has no button to spare, so undo with the preview held is redo.
        this.jumped(this.host[this.isPreviewing ? 'redo' : action]?.(now) ?? facing);
        break;
      case 'record':
        this.host.record?.();
        break;
      case 'restart':
        this.jumped(this.host.restart(facing, now));
        break;
      case 'wait':
        this.play(WAIT);
        break;
      case 'drink':
        this.play(DRINK);
        break;
      default:
        if (isStep(action) && this.isNorthUp && !this.isPreviewing)
          this.head.face(this.directionOf(action), now, this.turnMs);
        this.play(
          isStep(action) ? { verb: 'step', direction: this.directionOf(action) } : { verb: action, direction: facing },
        );
    }
  }

  private play(command: Command): void {
    if (this.isPreviewing) {
      this.host.preview?.(command);
      return;
    }
    this.host.play(command, this.facing, this.now);
    this.barred = undefined;
    this.pace.restart(this.now, this.current.stepMs);
  }

  /** A held walk ends here, or it would play again what was just taken back. */
  private jumped(facing: Direction): void {
    this.endWalk();
    this.head.face(facing, this.now, this.turnMs);
  }

  private endWalk(): void {
    this.held = this.held.filter((action) => !isStep(action));
  }

  /** Brings the head in line with what is held. */
  private settleHead(): void {
    this.head.glanceBehind(this.held.includes('glance'), this.now, this.turnMs);
    if (this.isLooking) {
      this.head.look(0, 0, this.now);
    } else {
      this.head.springBack(this.now);
      this.spikes.reset();
    }
  }
}
