import { scatter } from '../../../core/content/scatter';
import { distance } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import type { Pass } from '../drawable';
import type { Shaders } from '../shaders/shaders';
import { Quads, type Tint } from './quads';

/** As in `sprite-kinds.glsl`. */
const KINDS = { flame: 0, beam: 1, streak: 2, glow: 3, puff: 4, fireball: 5, chip: 6, star: 7, sleep: 8, pips: 9 };
const PASS_OF = {
  ...({ flame: 'flame', beam: 'flame', glow: 'glow', puff: 'cloud', fireball: 'cloud' } as const),
  ...({ streak: 'spark', chip: 'spark', star: 'spark', sleep: 'sign', pips: 'sign' } as const),
};
export type Speck = 'glow' | 'puff' | 'fireball' | 'chip' | 'star' | 'sleep';

export const FIRE: Tint = [1, 0.48, 0.14];
const MOONLIGHT: Tint = [0.3, 0.58, 0.95];
const FLAME = { halfWidth: 0.075, halfHeight: 0.13 };

export interface Point extends Position {
  readonly height: number;
}

export const above = ({ x, y }: Position, height: number): Point => ({ x, y, height });

/** Specks that rise, wander and fade, each `rate` times a second. */
export interface Motes {
  readonly count: number;
  readonly spread: number;
  readonly rise: number;
  readonly rate: number;
  readonly tint: Tint;
}
const EMBERS: Motes = { count: 2, spread: 0.07, rise: 0.42, rate: 0.6, tint: FIRE };
const MOONDUST: Motes = { count: 12, spread: 0.33, rise: 1.5, rate: 0.13, tint: [0.6, 0.85, 1] };

function stretched(from: Point, to: Point, radius: number): number[] {
  const middle = [(from.x + to.x) / 2, (from.height + to.height) / 2, (from.y + to.y) / 2];
  const yaw = Math.atan2(to.x - from.x, from.y - to.y);
  return [...middle, yaw, radius, distance(from, to) / 2, KINDS.streak, (to.height - from.height) / 2];
}

/** What hangs in the air: fire, light, dust and signs. */
export class Sprites {
  private readonly quads = new Map<Pass, Quads>();

  constructor(shaders: Shaders) {
    for (const pass of new Set([...Object.values(PASS_OF), 'shaft' as const]))
      this.quads.set(pass, new Quads(shaders, 'sprite', pass));
  }

  /** Something round. `cover` is how much it hides what is behind: 0 for light, 1 for dust. */
  speck(kind: Speck, { x, y, height }: Point, radius: number, tint: Tint, strength: number, cover = 0, seed = 0): void {
    this.add(kind, x, height, y, seed, radius, radius, KINDS[kind], cover, ...tint, strength);
  }

  streak(from: Point, to: Point, radius: number, tint: Tint, strength: number): void {
    this.add('streak', ...stretched(from, to, radius), ...tint, strength);
  }

  /** A streak as wide as a skylight. */
  shaft(from: Point, to: Point, radius: number, tint: Tint, strength: number): void {
    this.quads.get('shaft')?.add(...stretched(from, to, radius), ...tint, strength);
  }

  pips({ x, y, height }: Point, radius: number, full: number, count: number, tint: Tint): void {
    this.add('pips', x, height, y, full, radius * count, radius, KINDS.pips, 1, ...tint, 1);
  }

  flame(at: Position, foot: number, seconds: number): void {
    const seed = at.x * 3.7 + at.y * 5.3;
    const { halfWidth, halfHeight } = FLAME;
    this.speck('glow', above(at, foot + 0.09), 0.36, FIRE, 0.36 + 0.04 * Math.sin(seconds * 9 + seed));
    this.add(
      'flame',
      at.x,
      foot + halfHeight - 0.025,
      at.y,
      seed % 50,
      halfWidth,
      halfHeight,
      KINDS.flame,
      0,
      ...FIRE,
      1,
    );
    this.motes(above(at, foot + 0.1), EMBERS, seconds);
  }

  /** The light that rises from a stair. */
  beam(at: Position, strength: number, seconds: number): void {
    this.column(at, 2, MOONLIGHT, 0.7 * strength);
    if (strength > 0.5) this.motes(above(at, 0), MOONDUST, seconds);
  }

  column(at: Position, height: number, tint: Tint, strength: number): void {
    this.add('beam', at.x, height / 2, at.y, at.x, 0.46, height * 0.52, KINDS.beam, 0, ...tint, strength);
  }

  motes(at: Point, { count, spread, rise, rate, tint }: Motes, seconds: number): void {
    for (let i = 0; i < count; i++) {
      const time = seconds * rate + scatter(Math.floor(at.x * 7), Math.floor(at.y * 7), i);
      const [life, age] = [Math.floor(time), time % 1];
      const angle = scatter(life, i) * 2 * Math.PI + age * 2.5;
      const radius = spread * (0.3 + 0.7 * scatter(i, life, 1));
      const place = { x: at.x + Math.sin(angle) * radius, y: at.y + Math.cos(angle) * radius };
      this.speck('glow', above(place, at.height + age * rise), 0.011, tint, 2.5 * Math.sin(age * Math.PI));
    }
  }

  flush(): void {
    for (const quads of this.quads.values()) quads.flush();
  }

  private add(kind: keyof typeof KINDS, ...record: number[]): void {
    this.quads.get(PASS_OF[kind])?.add(...record);
  }
}
