import { printCommands } from '../../formats/commands';
import { Controller } from '../controller';
import { DEFAULT_DEGREES_PER_PIXEL } from '../settings';

export const SETTINGS = {
  alwaysFreelook: false,
  invertsLook: false,
  degreesPerPixel: DEFAULT_DEGREES_PER_PIXEL,
  stepMs: 180,
};

/** A controller facing north, with a clock and a host that only takes notes. */
export class Rig {
  now = 0;
  played = [];
  isSafe = (_command) => true;
  controller;

  constructor(settings = {}) {
    this.controller = new Controller(this, 0, { ...SETTINGS, ...settings });
  }

  play(command, facing, time) {
    this.played.push({ command, facing, time });
  }

  undo() {
    return this.played.pop()?.facing;
  }

  restart() {
    this.played = [];
    return 0;
  }

  get moves() {
    return printCommands(this.played.map(({ command }) => command));
  }

  get yaw() {
    return this.controller.gaze.yaw;
  }

  press(action) {
    this.controller.press(action, this.now);
  }

  release(action) {
    this.controller.release(action, this.now);
  }

  tap(...actions) {
    for (const action of actions) {
      this.press(action);
      this.release(action);
    }
  }

  look(right, up = 0) {
    this.controller.lookByStick(right, up, this.now);
  }

  /** Draws frames for a time, and returns the gaze of each. */
  run(ms, framesPerSecond = 100) {
    const end = this.now + ms;
    const gazes = [];
    while (this.now < end) {
      this.now = Math.min(end, this.now + 1000 / framesPerSecond);
      this.controller.update(this.now);
      gazes.push(this.controller.gaze);
    }
    return gazes;
  }
}
