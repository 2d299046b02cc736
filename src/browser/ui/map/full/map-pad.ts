import { type Bindings, mapIntentFor } from '../../../input/bindings';
import type { Pad } from '../../../input/gamepad';
import { PAD_BUTTONS } from '../../../input/pad-buttons';
import type { Automap } from './automap';
import { MAP_DEEDS, type MapHost } from './map-deeds';

const DEAD_ZONE = 0.35;
/** The cursor takes one cell at a tilt, and runs once that has been held for this long. */
const RUN_AFTER_MS = 260;
const REM_PER_MS = 0.035;
const ZOOM_PER_MS = 0.0022;
const LONGEST_FRAME_MS = 100;
const UP = { pressed: false, touched: false, value: 0 };

/** The map takes the sticks, and its own buttons while its cursor is out. The game gets the rest. */
export class MapPad {
  private wasDown: boolean[] = [];
  private readonly taken = new Set<number>();
  private tiltedMs?: number;
  private carried = [0, 0];
  private lastTime = Number.POSITIVE_INFINITY;

  constructor(
    private readonly map: Automap,
    private readonly host: MapHost,
  ) {}

  /** Returns what is left for the game. */
  read(pads: readonly Pad[], bindings: Bindings, now: number): Pad[] {
    const elapsed = Math.min(LONGEST_FRAME_MS, Math.max(0, now - this.lastTime));
    this.lastTime = now;
    const axis = (index: number): number =>
      pads.map(({ axes }) => axes[index] ?? 0).find((tilt) => Math.abs(tilt) > DEAD_ZONE) ?? 0;
    const isDown = (pads[0]?.buttons ?? []).map((_, index) => pads.some(({ buttons }) => buttons[index]?.pressed));
    this.steer([axis(0), axis(1)], elapsed);
    if (axis(3)) this.map.zoomBy(Math.exp(-axis(3) * elapsed * ZOOM_PER_MS));
    isDown.forEach((down, button) => {
      if (!down) this.taken.delete(button);
      else if (this.wasDown[button] === false) this.press(button, bindings);
    });
    this.wasDown = isDown;
    return pads.map(({ buttons }) => ({
      axes: [],
      buttons: buttons.map((each, i) => (this.taken.has(i) ? UP : each)),
    }));
  }

  private steer(tilts: number[], elapsed: number): void {
    if (!tilts.some(Boolean)) {
      this.tiltedMs = undefined;
      return;
    }
    const isNew = this.tiltedMs === undefined;
    this.tiltedMs = (this.tiltedMs ?? 0) + elapsed;
    const cells = this.tiltedMs < RUN_AFTER_MS ? 0 : (elapsed * REM_PER_MS) / this.map.lens.zoom;
    this.carried = tilts.map((tilt, i) => (isNew ? Math.sign(tilt) : this.carried[i] + tilt * Math.abs(tilt) * cells));
    const [dx, dy] = this.carried.map(Math.trunc);
    this.carried = this.carried.map((part) => part % 1);
    if (dx || dy) this.map.moveCursor(dx, dy);
  }

  private press(button: number, bindings: Bindings): void {
    const intent = mapIntentFor(PAD_BUTTONS[button]?.control, bindings);
    if (!intent || this.map.cursor.value === undefined) return;
    this.taken.add(button);
    MAP_DEEDS[intent](this.map, this.host, 1);
  }
}
