import { type Direction, type Gaze, rotate } from '../sim/direction';
import { Spring } from './spring';

const MAX_PITCH = 75;
const RELEASE_MS = 220;

/** Where the player faces, and where they look. */
export class Head {
  /** The facing as drawn. It trails a turn, and is apart from the offset so that a turn can never reorient. */
  private readonly heading = new Spring();
  private readonly offset = new Spring();
  private readonly pitch = new Spring();
  private readonly glance = new Spring();
  /** Degrees that have passed from the offset to the facing, and the facing at the start. */
  private base: number;

  constructor(public facing: Direction) {
    this.base = facing * 90;
  }

  gazeAt(now: number): Gaze {
    const yaw = this.base + this.heading.at(now) + this.offset.at(now) + this.glance.at(now);
    return { yaw: ((yaw % 360) + 360) % 360, pitch: this.pitch.at(now) };
  }

  isMoving(now: number): boolean {
    return [this.heading, this.offset, this.pitch, this.glance].some((spring) => spring.isMoving(now));
  }

  turn(quarters: number, now: number, ms: number): void {
    this.facing = rotate(this.facing, quarters);
    this.heading.pullBy(quarters * 90, now, ms);
  }

  /** Turns the shortest way. */
  face(direction: Direction, now: number, ms: number): void {
    this.turn(((direction - this.facing + 5) % 4) - 1, now, ms);
  }

  glanceBehind(isGlancing: boolean, now: number, ms: number): void {
    this.glance.pullTo(isGlancing ? 180 : 0, now, ms);
  }

  /** Moves the view from wherever it is, and holds it there. Beyond 45°, the facing follows unseen. */
  look(right: number, up: number, now: number): void {
    const offset = this.offset.at(now) + right;
    const quarters = Math.sign(offset) * Math.ceil((Math.abs(offset) - 45) / 90);
    this.facing = rotate(this.facing, quarters);
    this.base += quarters * 90;
    this.offset.place(offset - quarters * 90);
    this.pitch.place(Math.max(-MAX_PITCH, Math.min(MAX_PITCH, this.pitch.at(now) + up)));
  }

  springBack(now: number): void {
    this.offset.pullTo(0, now, RELEASE_MS);
    this.pitch.pullTo(0, now, RELEASE_MS);
  }
}
