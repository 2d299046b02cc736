import type { Command } from '../sim/command';
import type { Direction } from '../sim/direction';
import { isStep } from './actions';
import type { Guide } from './guide';
import type { Host } from './host';
import { Pace } from './pace';
import type { Seat } from './seat';

/** Takes the steps that no press gives: those of a held key, and those of a guide. */
export class Walker {
  private guide?: Guide;
  private readonly pace = new Pace();
  /** The way that a held walk has found barred or dangerous. */
  private barred?: Direction;

  constructor(
    private readonly host: Host,
    private readonly seat: Seat,
  ) {}

  get isGuided(): boolean {
    return this.guide !== undefined;
  }

  get isIdle(): boolean {
    return !this.guide && this.direction === undefined;
  }

  follow(guide: Guide): void {
    this.halt();
    this.seat.letGoOfSteps();
    this.guide = guide;
  }

  halt(): void {
    this.guide?.interrupt();
    this.guide = undefined;
  }

  /** A press has played a command. */
  restart(): void {
    this.barred = undefined;
    this.pace.restart(this.seat.now, this.seat.settings.stepMs);
  }

  update(): void {
    const { host, seat, direction } = this;
    if (this.guide) this.heed(this.guide);
    else if (direction === undefined) this.pace.idle(seat.now);
    else {
      const start = this.pace.take(seat.now, seat.settings.stepMs);
      if (start === undefined) return;
      const command: Command = { verb: 'step', direction };
      this.barred = host.isSafe(command) ? undefined : direction;
      if (this.barred !== undefined) return;
      if (seat.isNorthUp) seat.face(direction);
      host.play(command, seat.head.facing, start);
    }
  }

  private heed(guide: Guide): void {
    const { seat } = this;
    const start = guide.isReady ? this.pace.take(seat.now, seat.settings.stepMs) : undefined;
    if (start === undefined) return;
    const command = guide.next();
    if (command && 'direction' in command) seat.face(command.direction);
    if (command) this.host.play(command, seat.head.facing, start);
    else this.guide = undefined;
  }

  /** The newest held step leads. */
  private get direction(): Direction | undefined {
    const step = this.seat.held.findLast(isStep);
    const direction = step && this.seat.directionOf(step);
    return direction === this.barred ? undefined : direction;
  }
}
