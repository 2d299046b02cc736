import { DX, DY, isStraight } from '../../../core/sim/direction';
import { WATER_LEVEL } from '../../../core/view/figure';
import type { Mark, MarkKind } from '../../../core/view/marks';
import type { Position } from '../../../core/view/sight';
import type { Pass } from '../drawable';
import type { Lamp } from '../light/lamps';
import type { Shaders } from '../shaders/shaders';
import { MARK_TINTS } from './palette';
import { Quads } from './quads';

/** As in `mark.fragment.glsl`. */
const SHAPES: Record<MarkKind, number> = {
  ...{ step: 1, bonk: 2, strike: 3, blast: 4, danger: 5, mystery: 6, pending: 7 },
  ...{ wire: 8, ghost: 8, deed: 8, culprit: 8, self: 9, way: 10, gaze: 11, smash: 12 },
};
/** A wall fills its cell, so the mark of a smash lies round its foot. */
const SMASH_SPAN = 1.32;
/** A strike falls on the player's own cell, which is below the view, so its mark lies toward the striker. */
const STRIKE_SHIFT = 0.6;
/** Above plates and arrows. */
const MARK_HEIGHT = 0.035;

/** What lies on the floor: shadows, and the marks of what creatures will try next. */
export class Decals {
  private readonly quads: Record<'shadow' | 'ripples' | 'mark', Quads>;

  constructor(shaders: Shaders) {
    const of = (pass: Pass): Quads => new Quads(shaders, 'decal', pass);
    this.quads = { shadow: of('shadow'), ripples: of('ripples'), mark: of('mark') };
  }

  /** A pool of shade under a body, and a longer one away from each lamp that is given. */
  shadow({ x, y }: Position, radius: number, lamps: readonly Lamp[]): void {
    this.quads.shadow.add(x, 0.004, y, 0, radius * 1.35, radius * 1.35, 0, 0, 0, 0, 0, 0.75);
    for (const lamp of lamps) {
      const span = Math.hypot(x - lamp.x, y - lamp.y) + 0.01;
      const length = radius + Math.min(1.1, span * 0.45);
      const [dx, dy] = [(x - lamp.x) / span, (y - lamp.y) / span];
      const strength = 0.62 / (1 + (span / 3) ** 2);
      const [atX, atY] = [x + dx * length * 0.7, y + dy * length * 0.7];
      this.quads.shadow.add(atX, 0.004, atY, Math.atan2(dx, -dy), radius * 1.1, length, 0, 0, 0, 0, 0, strength);
    }
  }

  /** Rings that spread from a body in water. */
  ripples({ x, y }: Position, radius: number): void {
    this.quads.ripples.add(x, WATER_LEVEL + 0.004, y, 0, radius, radius, 0, 0, 0.3, 0.45, 0.5, 0.5);
  }

  mark({ kind, x, y, direction, width, countdown = 0, reach }: Mark, isOnWater: boolean): void {
    const shift = kind === 'strike' ? STRIKE_SHIFT : 0;
    const [atX, atY] = [x + (reach?.x ?? 0) - DX[direction] * shift, y + (reach?.y ?? 0) - DY[direction] * shift];
    const detail = kind === 'blast' ? countdown : Number(!isStraight(direction));
    const yaw = ((direction & 3) * Math.PI) / 2;
    const height = MARK_HEIGHT + (isOnWater && kind !== 'strike' ? WATER_LEVEL : 0);
    const across = kind === 'smash' ? SMASH_SPAN : width;
    const deep = kind === 'smash' || kind === 'ghost' ? across : 1;
    this.quads.mark.add(atX, height, atY, yaw, across / 2, deep / 2, SHAPES[kind], detail, ...MARK_TINTS[kind], 1);
  }

  flush(): void {
    for (const quads of Object.values(this.quads)) quads.flush();
  }
}
