import { type Command, DRINK, WAIT } from '../sim/command';
import type { Direction } from '../sim/direction';
import { type Action, isLook, isStep, type Step } from './actions';
import type { Host } from './host';
import type { Seat } from './seat';
import type { Walker } from './walker';

/** Does what each action means, at its press. */
export class Dispatcher {
  constructor(
    private readonly host: Host,
    private readonly seat: Seat,
    private readonly walker: Walker,
  ) {}

  get isPreviewing(): boolean {
    return this.seat.held.includes('preview');
  }

  act(action: Action): void {
    const { host, seat } = this;
    const { now, head } = seat;
    if (isLook(action)) return;
    switch (action) {
      case 'look':
      case 'glance':
        break;
      case 'preview':
        seat.letGoOfSteps();
        break;
      case 'map':
        seat.letGoOfSteps();
        host.toggleMap?.();
        break;
      case 'hint':
        host.hint?.(now);
        break;
      case 'turnLeft':
      case 'turnRight':
        head.turn(action === 'turnLeft' ? -1 : 1, now, seat.turnMs);
        break;
      case 'undo':
      case 'redo':
        // A gamepad has no button to spare, so undo with the preview held is redo.
        this.jumped(host[this.isPreviewing ? 'redo' : action]?.(now) ?? head.facing);
        break;
      case 'record':
        host.record?.();
        break;
      case 'restart':
        this.jumped(host.restart(head.facing, now));
        break;
      case 'wait':
        this.play(WAIT);
        break;
      case 'drink':
        this.play(DRINK);
        break;
      default:
        if (isStep(action)) this.step(action);
        else this.play({ verb: action, direction: head.facing });
    }
  }

  /** A held walk ends here, or it would play again what was just taken back. */
  jumped(facing: Direction): void {
    this.seat.letGoOfSteps();
    this.seat.face(facing);
  }

  private step(step: Step): void {
    const direction = this.seat.directionOf(step);
    if (this.seat.isNorthUp && !this.isPreviewing) this.seat.face(direction);
    this.play({ verb: 'step', direction });
  }

  private play(command: Command): void {
    if (this.isPreviewing) {
      this.host.preview?.(command);
      return;
    }
    this.host.play(command, this.seat.head.facing, this.seat.now);
    this.walker.restart();
  }
}
