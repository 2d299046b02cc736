import type { Direction, Gaze } from '../sim/direction';
import { type Action, isStep } from './actions';
import { Dispatcher } from './dispatcher';
import { FreeLook } from './free-look';
import type { Guide } from './guide';
import type { Host } from './host';
import { Seat } from './seat';
import type { ControlSettings } from './settings';
import type { Movement } from './spike-filter';
import { Walker } from './walker';

/**
 * Timed inputs go in; commands and a gaze come out. A command is played within its press, so none can be lost or
 * reordered: it is the picture that queues. Times are milliseconds on any one clock.
 */
export class Controller {
  private readonly seat: Seat;
  private readonly freeLook: FreeLook;
  private readonly walker: Walker;
  private readonly dispatcher: Dispatcher;

  constructor(
    private readonly host: Host,
    facing: Direction,
    settings: ControlSettings,
  ) {
    this.seat = new Seat(facing, settings);
    this.freeLook = new FreeLook(this.seat);
    this.walker = new Walker(host, this.seat);
    this.dispatcher = new Dispatcher(host, this.seat, this.walker);
  }

  get settings(): ControlSettings {
    return this.seat.settings;
  }

  get facing(): Direction {
    return this.seat.head.facing;
  }

  /** As of the latest input or `update`. */
  get gaze(): Gaze {
    return this.seat.head.gazeAt(this.seat.now);
  }

  /** Nothing is turning or springing, and no held walk will step. Steps being shown are the view's to report. */
  get isIdle(): boolean {
    return !this.seat.head.isMoving(this.seat.now) && this.walker.isIdle;
  }

  /** Steps go by the compass, as on a map, and turn the player their way. */
  set isNorthUp(isNorthUp: boolean) {
    this.seat.isNorthUp = isNorthUp;
  }

  configure(settings: ControlSettings, now: number): void {
    this.advance(now);
    this.seat.settings = settings;
    this.freeLook.settle();
  }

  press(action: Action, now: number): void {
    this.advance(now);
    // The press that stops a guided walk does nothing else: the player could not know where it would land.
    if (this.walker.isGuided && !['look', 'glance', 'map'].includes(action)) {
      this.halt();
      return;
    }
    // A step that is only previewed must not turn into a walk when the preview ends.
    if (!(this.dispatcher.isPreviewing && isStep(action))) this.seat.held.push(action);
    this.dispatcher.act(action);
    this.freeLook.settle();
  }

  release(action: Action, now: number): void {
    this.advance(now);
    this.seat.letGo(action);
    if (action === 'preview' && !this.dispatcher.isPreviewing) this.host.preview?.();
    this.freeLook.settle();
  }

  releaseAll(now: number): void {
    this.advance(now);
    this.seat.held = [];
    this.halt();
    this.host.preview?.();
    this.freeLook.settle();
  }

  follow(guide: Guide): void {
    this.walker.follow(guide);
  }

  /** Ends a guided walk. */
  halt(): void {
    this.walker.halt();
  }

  /** The mouse has moved. */
  look(movement: Movement, now: number): void {
    if (!this.freeLook.isOn) return;
    this.advance(now);
    this.freeLook.byMouse(movement);
  }

  /** A stick is tilted. The degrees are those at the default sensitivity. */
  lookByStick(right: number, up: number, now: number): void {
    this.advance(now);
    this.freeLook.byStick(right, up);
  }

  /** Turns the head, as the game and not a key has asked. */
  face(direction: Direction, now: number): void {
    this.advance(now);
    this.dispatcher.jumped(direction);
  }

  /** Call once a frame, before reading `gaze`. */
  update(now: number): void {
    this.advance(now);
    this.walker.update();
  }

  /** A frame's time can be earlier than that of an input before it. */
  private advance(now: number): void {
    const elapsed = Math.max(0, now - this.seat.now);
    this.seat.now = Math.max(this.seat.now, now);
    this.freeLook.byKeys(elapsed);
  }
}
