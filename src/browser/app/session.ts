import type { Action } from '../../core/control/actions';
import { Controller, type Host } from '../../core/control/controller';
import { Game } from '../../core/play/game';
import type { Gaze } from '../../core/sim/direction';
import type { View } from '../../core/view/view';
import type { Options } from '../storage/options';
import { Readings } from '../ui/hud/readings';
import { Automap } from '../ui/map/full/automap';
import type { LevelInPlay } from '../ui/shell';
import type { LoadedLevel } from './campaign';
import type { Act } from './stage';

/** One level being played: the game, the controller that drives it and the readings that the HUD shows. */
export class Session implements Act, LevelInPlay {
  readonly game: Game;
  readonly view: View;
  readonly controller: Controller;
  readonly readings: Readings;
  readonly map: Automap;
  readonly par?: number;
  readonly place?: number;
  private drawnGaze?: Gaze;

  constructor(
    { level, par, place }: LoadedLevel,
    private options: Options,
  ) {
    this.par = par;
    this.place = place;
    this.game = new Game(level);
    this.view = this.game.view;
    this.view.stepMs = options.stepMs;
    this.readings = new Readings(this.game);
    const { game, readings } = this;
    const host: Host = {
      play: (command, facing, now) => readings.witness(command, game.play(command, facing, now)),
      undo: (now) => game.undo(now),
      restart: (facing, now) => game.restart(facing, now),
      toggleMap: () => this.map.toggle(),
      isSafe: (command) => game.isSafe(command),
    };
    this.controller = new Controller(host, level.setting.facing, options);
    this.map = new Automap(game, this.controller, (text) => readings.tell({ text }));
  }

  /** Nothing is moving, and the last frame showed where the player now looks. */
  get isIdle(): boolean {
    const { yaw, pitch } = this.controller.gaze;
    return this.controller.isIdle && this.view.isIdle && yaw === this.drawnGaze?.yaw && pitch === this.drawnGaze.pitch;
  }

  get isCovered(): boolean {
    return this.map.isOpen.value;
  }

  configure(options: Options): void {
    this.options = options;
    this.view.stepMs = options.stepMs;
    // The map needs the pointer.
    const alwaysFreelook = options.alwaysFreelook && !this.map.isOpen.value;
    this.controller.configure({ ...options, alwaysFreelook }, performance.now());
  }

  /** A press and its release, on behalf of a menu. */
  tap(action: Action): void {
    const now = performance.now();
    this.controller.press(action, now);
    this.controller.release(action, now);
  }

  advance(now: number): ReturnType<Act['advance']> {
    this.controller.update(now);
    const { facing, gaze } = this.controller;
    const cues = this.view.advance(now, facing);
    this.readings.follow(facing, gaze.yaw, cues, this.options.cornerMap && !this.isCovered);
    this.map.follow();
    this.drawnGaze = gaze;
    return { gaze, cues };
  }
}
