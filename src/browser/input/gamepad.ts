import type { Step } from '../../core/control/actions';
import { type MenuMove, PAD_BUTTONS } from './pad-buttons';
import type { Switchboard } from './switchboard';

/** A button, or a tilt of the left stick, which always steps. */
interface PadControl {
  readonly control: string;
  readonly step?: Step;
  readonly move?: MenuMove;
}

const TILTS: readonly (PadControl & { x: number; y: number })[] = [
  { control: 'PadTiltUp', step: 'forward', move: 'up', x: 0, y: -1 },
  { control: 'PadTiltDown', step: 'back', move: 'down', x: 0, y: 1 },
  { control: 'PadTiltLeft', step: 'left', move: 'left', x: -1, y: 0 },
  { control: 'PadTiltRight', step: 'right', move: 'right', x: 1, y: 0 },
];

/** A tilt begins further out than it ends, so a trembling thumb takes one step. */
const TILT_BEGINS = 0.6;
const TILT_ENDS = 0.4;
const LOOK = 'PadLook';
const LOOK_DEAD_ZONE = 0.2;
const LOOK_DEGREES_PER_MS = 0.24;
const LONGEST_FRAME_MS = 100;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 120;

export type Pad = Pick<Gamepad, 'axes' | 'buttons'>;

/** Turns the state of the gamepads, read once a frame, into presses and releases. */
export class Gamepads {
  private down: readonly PadControl[] = [];
  private repeat?: { control: PadControl; move: MenuMove; due: number };
  private lastTime = 0;

  constructor(
    private readonly board: Switchboard,
    private readonly onMenuMove: (move: MenuMove) => void,
  ) {}

  read(pads: readonly Pad[], now: number): void {
    const before = this.down;
    this.down = [...new Set(pads.flatMap((pad) => [...pressedButtons(pad), ...this.tiltOf(pad)]))];
    for (const control of before) if (!this.down.includes(control)) this.board.release(control.control);
    for (const control of this.down) if (!before.includes(control)) this.press(control, now);
    this.repeatMove(now);
    this.look(pads, now);
    this.lastTime = now;
  }

  /** One way at a time: a diagonal is never two steps. */
  private tiltOf({ axes: [stickX = 0, stickY = 0] }: Pad): PadControl[] {
    const reach = ({ x, y }: (typeof TILTS)[number]): number => x * stickX + y * stickY;
    const tilt =
      TILTS.find((way) => this.down.includes(way) && reach(way) > TILT_ENDS) ??
      TILTS.filter((way) => reach(way) > TILT_BEGINS).sort((a, b) => reach(b) - reach(a))[0];
    return tilt ? [tilt] : [];
  }

  private press(control: PadControl, now: number): void {
    const { control: name, step, move } = control;
    this.board.notice(name);
    if (this.board.catcher) {
      if (!step) this.board.catcher(name);
    } else if (this.board.controller) {
      this.board.press(name, step);
    } else if (move) {
      if (move !== 'confirm' && move !== 'back') this.repeat = { control, move, due: now + REPEAT_AFTER_MS };
      this.onMenuMove(move);
    }
  }

  private repeatMove(now: number): void {
    if (this.repeat && (this.board.controller || !this.down.includes(this.repeat.control))) this.repeat = undefined;
    if (!this.repeat || now < this.repeat.due) return;
    this.repeat.due = now + REPEAT_EVERY_MS;
    this.onMenuMove(this.repeat.move);
  }

  private look(pads: readonly Pad[], now: number): void {
    const stick = pads
      .map(({ axes: [, , x = 0, y = 0] }) => ({ x, y, tilt: Math.hypot(x, y) }))
      .find(({ tilt }) => tilt > LOOK_DEAD_ZONE);
    if (!stick) {
      this.board.release(LOOK);
      return;
    }
    if (!this.board.isHeld(LOOK)) this.board.press(LOOK, 'look');
    // Squared, for fine aim near the centre.
    const speed = ((Math.min(1, stick.tilt) - LOOK_DEAD_ZONE) / (1 - LOOK_DEAD_ZONE)) ** 2 * LOOK_DEGREES_PER_MS;
    const degrees = (speed * Math.min(now - this.lastTime, LONGEST_FRAME_MS)) / stick.tilt;
    this.board.controller?.lookByStick(stick.x * degrees, -stick.y * degrees, now);
  }
}

const pressedButtons = ({ buttons }: Pad): PadControl[] =>
  buttons.flatMap(({ pressed }, index) => (pressed ? (PAD_BUTTONS[index] ?? []) : []));
