import { type Direction, rotate } from '../sim/direction';
import { type Action, isStep, STEPS, type Step } from './actions';
import { Head } from './head';
import type { ControlSettings } from './settings';

const STEPS_PER_TURN = 1.25;

/** What the controller's parts share: the head, what is held, the settings and the time. */
export class Seat {
  readonly head: Head;
  /** Oldest first. An action is here twice while two keys hold it. */
  held: Action[] = [];
  isNorthUp = false;
  now = 0;

  constructor(
    facing: Direction,
    public settings: ControlSettings,
  ) {
    this.head = new Head(facing);
  }

  get turnMs(): number {
    return this.settings.stepMs * STEPS_PER_TURN;
  }

  directionOf(step: Step): Direction {
    return rotate(this.isNorthUp ? 0 : this.head.facing, STEPS[step]);
  }

  face(direction: Direction): void {
    this.head.face(direction, this.now, this.turnMs);
  }

  letGo(action: Action): void {
    const index = this.held.lastIndexOf(action);
    if (index >= 0) this.held.splice(index, 1);
  }

  letGoOfSteps(): void {
    this.held = this.held.filter((action) => !isStep(action));
  }
}
