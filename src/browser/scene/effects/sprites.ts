import { scatter } from '../../../core/content/scatter';
import type { Position } from '../../../core/view/sight';
import type { Batch } from '../batch';
import type { Shaders } from '../shaders/shaders';
import { createQuads, type Tint } from './quads';

/** As in `sprite.fragment.glsl`. */
const KINDS = { glow: 0, flame: 1, beam: 2 };
const FIRE: Tint = [1, 0.48, 0.14];
const MOONLIGHT: Tint = [0.3, 0.58, 0.95];
const FLAME = { halfWidth: 0.075, halfHeight: 0.13 };

/** What hangs in the air: fire, light and dust. */
export class Sprites {
  private readonly quads: Batch;

  constructor(shaders: Shaders) {
    this.quads = createQuads(shaders, 'sprite');
  }

  /** A soft ball. `cover` is how much it hides what is behind: 0 for light, 1 for dust. */
  glow({ x, y }: Position, height: number, radius: number, tint: Tint, strength: number, cover = 0): void {
    this.quads.add(x, height, y, 0, radius, radius, KINDS.glow, cover, ...tint, strength);
  }

  flame(at: Position, foot: number, seconds: number): void {
    const seed = at.x * 3.7 + at.y * 5.3;
    this.glow(at, foot + 0.09, 0.36, FIRE, 0.36 + 0.04 * Math.sin(seconds * 9 + seed));
    this.quads.add(
      at.x,
      foot + FLAME.halfHeight - 0.025,
      at.y,
      seed % 50,
      FLAME.halfWidth,
      FLAME.halfHeight,
      KINDS.flame,
      0,
      ...FIRE,
      1,
    );
    this.motes(at, foot + 0.1, 2, 0.07, 0.42, FIRE, seconds * 0.6);
  }

  /** The light that rises from a stair. */
  beam(at: Position, seconds: number): void {
    this.quads.add(at.x, 1, at.y, at.x, 0.46, 1.05, KINDS.beam, 0, ...MOONLIGHT, 0.7);
    this.motes(at, 0, 12, 0.33, 1.5, [0.6, 0.85, 1], seconds * 0.13);
  }

  flush(): void {
    this.quads.flush();
  }

  /** Specks that rise, wander and fade, each once for every unit of `clock`. */
  private motes(
    at: Position,
    foot: number,
    count: number,
    spread: number,
    rise: number,
    tint: Tint,
    clock: number,
  ): void {
    for (let i = 0; i < count; i++) {
      const time = clock + scatter(Math.floor(at.x * 7), Math.floor(at.y * 7), i);
      const [life, age] = [Math.floor(time), time % 1];
      const angle = scatter(life, i) * 2 * Math.PI + age * 2.5;
      const radius = spread * (0.3 + 0.7 * scatter(i, life, 1));
      const place = { x: at.x + Math.sin(angle) * radius, y: at.y + Math.cos(angle) * radius };
      this.glow(place, foot + age * rise, 0.011, tint, 2.5 * Math.sin(age * Math.PI));
    }
  }
}
