import { batch, type Signal, signal } from '@preact/signals';
import { type Faced, facedThing } from '../../../core/play/faced';
import type { Game } from '../../../core/play/game';
import { type Direction, opposite, rotate } from '../../../core/sim/direction';
import type { Cue } from '../../../core/view/cue';
import type { Position } from '../../../core/view/sight';
import { type Chart, chartOf, isWalled } from '../map/chart';
import { windowOn } from '../map/window';
import { type DoorMark, nextDoorMarks } from './door-marks';

/** A creature that strikes if the player waits. */
export interface Threat {
  readonly name: string;
  /** Quarters clockwise from the way that the player faces. */
  readonly side: Direction;
}

/** Plain data that is set every frame, and tells its readers only when it differs. */
class Watched<Value> {
  private readonly signal: Signal<Value>;
  private json: string;

  constructor(value: Value) {
    this.signal = signal(value);
    this.json = JSON.stringify(value);
  }

  get value(): Value {
    return this.signal.value;
  }

  set value(value: Value) {
    const json = JSON.stringify(value);
    if (json === this.json) return;
    this.json = json;
    this.signal.value = value;
  }
}

/** What the HUD shows of one game. A frame in which nothing changed touches no element. */
export class Readings {
  readonly hearts = signal(0);
  readonly turn = signal(0);
  readonly yaw = signal(0);
  /** Counts the blows that have landed. */
  readonly blows = signal(0);
  readonly doorMarks = signal<readonly DoorMark[]>([]);
  readonly eye = new Watched<Position>({ x: 0, y: 0 });
  readonly faced = new Watched<Faced | null>(null);
  readonly threats = new Watched<Threat[]>([]);
  readonly chart = new Watched<Chart | null>(null);
  private readonly isWalled: boolean;

  constructor(readonly game: Game) {
    this.isWalled = isWalled(game.view);
    this.hearts.value = game.state.hearts;
  }

  follow(facing: Direction, yaw: number, cues: readonly Cue[], hasMap: boolean): void {
    const { state, view, level } = this.game;
    const window = windowOn(level.grid, view.eye, level.setting.mapped, this.isWalled);
    batch(() => {
      this.hearts.value = state.hearts;
      this.turn.value = state.turn;
      this.yaw.value = Math.round(yaw * 10) / 10;
      this.eye.value = view.eye;
      if (cues.some(({ kind }) => kind === 'strike')) this.blows.value++;
      this.doorMarks.value = nextDoorMarks(this.doorMarks.value, view, yaw, cues, state.turn);
      this.faced.value = state.status === 'playing' ? facedThing(state, facing) : null;
      this.threats.value = view.marks
        .filter(({ kind }) => kind === 'strike')
        .map(({ creature, direction }) => ({
          name: level.creatures[creature ?? 0].kind.name,
          side: rotate(opposite((direction & 3) as Direction), -facing),
        }));
      this.chart.value = hasMap ? chartOf(view, window) : null;
    });
  }
}
