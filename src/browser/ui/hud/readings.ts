import { batch, signal } from '@preact/signals';
import { type Faced, facedThing } from '../../../core/play/faced';
import type { Game } from '../../../core/play/game';
import type { Command } from '../../../core/sim/command';
import type { Direction } from '../../../core/sim/direction';
import type { Kind } from '../../../core/sim/kind';
import type { Pack } from '../../../core/sim/pack';
import { packOf } from '../../../core/sim/report';
import type { State } from '../../../core/sim/state';
import { type Turn, wasRefused } from '../../../core/sim/step';
import { CRATE } from '../../../core/sim/tile';
import type { Cue } from '../../../core/view/cue';
import type { Position } from '../../../core/view/sight';
import { type Chart, chartOf, isWalled } from '../map/chart';
import { windowOn } from '../map/window';
import { type DoorMark, nextDoorMarks } from './door-marks';
import { type Notice, noticeOf } from './notices';
import { Outlook } from './outlook';
import { Watched } from './watched';

/** What the HUD shows of one game. A frame in which nothing changed touches no element. */
export class Readings {
  readonly hearts = signal(0);
  readonly turn = signal(0);
  readonly yaw = signal(0);
  readonly facing = signal<Direction>(0);
  readonly isRecovering = signal(false);
  readonly isHeld = signal(false);
  /** The foes or the plates that the level's goal still waits for. */
  readonly outstanding = signal(0);
  /** Counts the blows that have landed. */
  readonly blows = signal(0);
  readonly doorMarks = signal<readonly DoorMark[]>([]);
  /** `serial` tells a line from the same one said before. */
  readonly notice = signal<(Notice & { serial: number }) | undefined>(undefined);
  /** The kinds just met, whose labels have yet to be shown in full. */
  readonly strangers = signal<readonly Kind[]>([]);
  /** What the player has done at least once in this level. */
  readonly practised = new Watched<Partial<Record<Command['verb'], true>>>({});
  readonly eye = new Watched<Position>({ x: 0, y: 0 });
  readonly faced = new Watched<Faced | null>(null);
  readonly outlook: Outlook;
  readonly chart = new Watched<Chart | null>(null);
  readonly pack: Watched<Pack>;
  private readonly isWalled: boolean;
  private notices = 0;

  constructor(readonly game: Game) {
    this.isWalled = isWalled(game.view);
    this.hearts.value = game.state.hearts;
    this.outstanding.value = outstandingIn(game.state);
    this.outlook = new Outlook(game);
    this.pack = new Watched(packOf(game.state));
  }

  tell(notice: Notice): void {
    this.notice.value = { ...notice, serial: this.notices++ };
  }

  /** Call with each command, as soon as it has been played. */
  witness(command: Command, turn: Turn): void {
    const { level } = this.game;
    const notice = turn.events.map((event) => noticeOf(level, event)).findLast(Boolean);
    if (notice) this.tell(notice);
    if (!wasRefused(turn)) this.practised.value = { ...this.practised.value, [command.verb]: true };
  }

  follow(facing: Direction, yaw: number, cues: readonly Cue[], hasMap: boolean): void {
    const { state, view, level } = this.game;
    const window = windowOn(level.grid, view.eye, level.setting.mapped, this.isWalled);
    batch(() => {
      this.hearts.value = state.hearts;
      this.turn.value = state.turn;
      this.pack.value = packOf(state);
      this.isRecovering.value = state.isRecovering;
      this.isHeld.value = state.held > 0;
      this.outstanding.value = outstandingIn(state);
      this.yaw.value = Math.round(yaw * 10) / 10;
      this.facing.value = facing;
      this.eye.value = view.eye;
      if (cues.some(({ kind }) => kind === 'strike' || kind === 'harm')) this.blows.value++;
      if (cues.some(({ kind }) => kind === 'undo' || kind === 'restart')) this.notice.value = undefined;
      this.doorMarks.value = nextDoorMarks(this.doorMarks.value, view, yaw, cues, state.turn);
      this.faced.value = state.status === 'playing' ? facedThing(state, facing) : null;
      this.outlook.follow(facing);
      this.chart.value = hasMap ? chartOf(view, window) : null;
    });
  }
}

/** The props of a part of the HUD. */
export interface OfReadings {
  readings: Readings;
}

const outstandingIn = ({ level, bodies, tiles }: State): number =>
  level.goal === 'plates' ? level.plates.filter(({ at }) => !(tiles[at] & CRATE)).length : bodies.census.foes;
