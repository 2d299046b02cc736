import { isLook, LOOKS } from './actions';
import type { Seat } from './seat';
import { DEFAULT_DEGREES_PER_PIXEL } from './settings';
import { type Movement, SpikeFilter } from './spike-filter';

const KEY_LOOK_DEGREES_PER_MS = 0.11;
/** A stall must not swing the view further than the player saw it go. */
const LONGEST_KEY_LOOK_MS = 100;

/** Moves the view for the mouse, a stick and the look keys, and lets it spring back. */
export class FreeLook {
  private readonly spikes = new SpikeFilter();

  constructor(private readonly seat: Seat) {}

  get isOn(): boolean {
    const { settings, held } = this.seat;
    return settings.alwaysFreelook || held.some((action) => action === 'look' || isLook(action));
  }

  byMouse(movement: Movement): void {
    const { degreesPerPixel } = this.seat.settings;
    for (const { x, y } of this.spikes.pass(movement)) this.by(x * degreesPerPixel, -y * degreesPerPixel);
  }

  byStick(right: number, up: number): void {
    const gain = this.seat.settings.degreesPerPixel / DEFAULT_DEGREES_PER_PIXEL;
    this.by(right * gain, up * gain);
  }

  /** The look keys have been held for so much longer. */
  byKeys(ms: number): void {
    const { head, held, now } = this.seat;
    const degrees = Math.min(ms, LONGEST_KEY_LOOK_MS) * KEY_LOOK_DEGREES_PER_MS;
    for (const look of held.filter(isLook)) head.look(LOOKS[look][0] * degrees, LOOKS[look][1] * degrees, now);
  }

  /** Brings the head in line with what is held. */
  settle(): void {
    const { head, held, now, turnMs } = this.seat;
    head.glanceBehind(held.includes('glance'), now, turnMs);
    if (this.isOn) {
      head.look(0, 0, now);
    } else {
      head.springBack(now);
      this.spikes.reset();
    }
  }

  private by(right: number, up: number): void {
    const { head, settings, now } = this.seat;
    if (this.isOn) head.look(right, settings.invertsLook ? -up : up, now);
  }
}
