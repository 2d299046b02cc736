import { signal } from '@preact/signals';
import type { Action } from '../../core/control/actions';
import { Controller } from '../../core/control/controller';
import type { Host } from '../../core/control/host';
import { Game } from '../../core/play/game';
import type { Run } from '../../core/play/run';
import type { Gaze } from '../../core/sim/direction';
import type { View } from '../../core/view/view';
import type { Options } from '../storage/options';
import { timeBudget } from '../timing/time-budget';
import { Readings } from '../ui/hud/readings';
import { Automap } from '../ui/map/full/automap';
import type { Placing } from '../ui/share/seams';
import type { LevelInPlay } from '../ui/shell';
import { Adviser } from './advice/adviser';
import { WorkerOracle } from './advice/oracle';
import { Inquest } from './inquest';
import type { LoadedLevel } from './loaded-level';
import type { Act } from './projector';
import { scoutFor } from './scouting/scout';

/** The share of a frame in which foresight may begin another trial. */
const FORESIGHT_MS = 5;

/** One level being played: the game, the controller that drives it and the readings that the HUD shows. */
export class Session implements Act, LevelInPlay {
  readonly game: Game;
  readonly view: View;
  readonly controller: Controller;
  readonly readings: Readings;
  readonly text: string;
  readonly packs: LoadedLevel['packs'];
  readonly map: Automap;
  readonly par?: number;
  readonly place?: number;
  readonly among?: Placing;
  readonly run?: Run;
  readonly undos = signal(Number.POSITIVE_INFINITY);
  onSpend?: () => void;
  readonly counsel: Adviser['counsel'];
  private readonly adviser: Adviser;
  /** Called just before each change to the game. */
  beforeChange?: () => void;
  onRecord?: () => void;
  readonly onReturn?: () => void;
  private readonly inquest: Inquest;
  private drawnGaze?: Gaze;

  constructor(
    { level, text, packs, par, place, among, standing, notice, run, onReturn }: LoadedLevel,
    private options: Options,
  ) {
    this.text = text;
    this.packs = packs;
    this.par = par;
    this.place = place;
    this.among = among;
    this.run = run;
    if (run) this.undos.value = run.undos;
    this.game = new Game(level, standing?.past, standing?.knowledge);
    this.onReturn = onReturn && (() => onReturn(this.game.history));
    this.view = this.game.view;
    this.view.stepMs = options.stepMs;
    this.view.foresight.depth = options.marks;
    scoutFor(this.game, text, packs);
    this.readings = new Readings(this.game);
    if (notice) this.readings.tell({ text: notice });
    const { game, readings } = this;
    this.adviser = new Adviser(game, new WorkerOracle(text, packs), par !== undefined);
    this.counsel = this.adviser.counsel;
    const changing = (): Game => {
      this.beforeChange?.();
      return game;
    };
    const host: Host = {
      play: (command, facing, now) => readings.witness(command, changing().play(command, facing, now)),
      undo: (now) => this.rewind(game.canUndo, () => changing().undo(now)),
      redo: (now) => changing().redo(now, (command, turn) => readings.witness(command, turn)),
      restart: (facing, now) => this.rewind(game.state.turn > 0, () => changing().restart(facing, now)) ?? facing,
      record: () => this.onRecord?.(),
      toggleMap: () => this.map.toggle(),
      isSafe: (command) => game.isSafe(command),
      preview: (command) => game.view.foresight.show(command),
      hint: (now) => (run ? readings.tell({ text: 'There are no hints down here' }) : this.adviser.hint(now)),
    };
    this.controller = new Controller(host, standing?.facing ?? level.setting.facing, options);
    this.map = new Automap(game, this.controller, (text) => readings.tell({ text }));
    this.inquest = new Inquest(game, this.controller);
  }

  /** Nothing is moving, and the last frame showed where the player now looks. */
  get isIdle(): boolean {
    const { yaw, pitch } = this.controller.gaze;
    const isStill = this.controller.isIdle && this.view.isIdle && this.view.foresight.isReady;
    return isStill && yaw === this.drawnGaze?.yaw && pitch === this.drawnGaze.pitch;
  }

  get isCovered(): boolean {
    return this.map.isOpen.value;
  }

  configure(options: Options): void {
    this.options = options;
    this.view.stepMs = options.stepMs;
    this.view.foresight.depth = options.marks;
    // The map needs the pointer.
    const alwaysFreelook = options.alwaysFreelook && !this.isCovered;
    this.controller.configure({ ...options, alwaysFreelook }, performance.now());
  }

  /** In a run, going back costs an undo if it changes anything. */
  private rewind<Outcome>(wouldChange: boolean, goBack: () => Outcome): Outcome | undefined {
    const { run } = this;
    if (!run || !wouldChange) return goBack();
    if (run.undos === 0) {
      this.readings.tell({ text: 'You have no undos left' });
      return undefined;
    }
    const outcome = goBack();
    this.undos.value = --run.undos;
    this.onSpend?.();
    return outcome;
  }

  /** A press and its release, on behalf of a menu. */
  tap(action: Action): void {
    const now = performance.now();
    this.controller.press(action, now);
    this.controller.release(action, now);
  }

  advance(now: number): ReturnType<Act['advance']> {
    this.controller.update(now);
    this.inquest.follow(now);
    this.adviser.follow(now, this.options.tellsDeadEnds && !this.run);
    const { facing, gaze } = this.controller;
    const cues = this.view.advance(now, facing, timeBudget(FORESIGHT_MS));
    this.readings.follow(facing, gaze.yaw, cues, this.options.cornerMap && !this.isCovered);
    this.map.follow();
    this.drawnGaze = gaze;
    return { gaze, cues };
  }
}
