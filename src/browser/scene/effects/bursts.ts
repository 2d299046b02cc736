import { scatter } from '../../../core/content/scatter';
import type { Position } from '../../../core/view/sight';
import type { Kit } from '../kit';
import type { Burst } from './burst-kinds';
import { above } from './sprites';

/** A crowd raises no more than this. The oldest gives way, so a blast is never left out. */
const MOST_AT_ONCE = 40;

/** Sparks, dust and debris in flight. */
export class Bursts {
  private live: { burst: Burst; at: Position; start: number; seed: number }[] = [];
  private started = 0;

  start(burst: Burst, at: Position, seconds: number): void {
    this.live.push({ burst, at, start: seconds, seed: this.started++ });
    if (this.live.length > MOST_AT_ONCE) this.live.shift();
  }

  clear(): void {
    this.live = [];
  }

  draw({ sprites, flare }: Kit, eye: Position, seconds: number): void {
    this.live = this.live.filter(({ burst, start }) => seconds < start + burst.seconds);
    for (const { burst, at, start, seed } of this.live) {
      const { speck, count, reach, spread, fall, tint, strength, cover, light } = burst;
      const age = Math.max(0, seconds - start) / burst.seconds;
      const flown = 0.15 + 0.85 * (1 - (1 - age) ** 3);
      const radius = burst.radius[0] + (burst.radius[1] - burst.radius[0]) * age;
      // A chip is solid until its last moment.
      const left = speck === 'chip' ? Math.min(1, strength * (1 - age)) : strength * (1 - age);
      if (light) flare.offer(above(at, burst.height + 0.1), tint, light * (1 - age) ** 2, eye);
      for (let i = 0; i < count; i++) {
        const chance = (purpose: number): number => scatter(i, seed, purpose);
        const [angle, out] = [((i + chance(0)) / count) * 2 * Math.PI, reach * flown * (0.3 + 0.7 * chance(1))];
        const height = Math.max(0.02, burst.height + (chance(2) - 0.35) * flown * spread - fall * age * age);
        const point = { x: at.x + Math.sin(angle) * out, y: at.y + Math.cos(angle) * out, height };
        sprites.speck(
          speck,
          point,
          radius * (count > 1 ? 0.65 + 0.7 * chance(3) : 1),
          tint,
          left,
          cover,
          chance(4) * 40,
        );
      }
    }
  }
}
