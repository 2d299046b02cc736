import { scatter } from '../../../core/content/scatter';
import type { Cue, CueKind } from '../../../core/view/cue';
import type { Tint } from './quads';
import type { Sprites } from './sprites';

interface Burst {
  readonly count: number;
  readonly seconds: number;
  /** Where it starts, how far it flies and how far it falls, in cells. */
  readonly height: number;
  readonly reach: number;
  readonly fall: number;
  /** At its start and its end. */
  readonly radius: readonly [number, number];
  readonly tint: Tint;
  readonly strength: number;
  readonly cover: number;
}

const SPARKS: Burst = {
  count: 22,
  seconds: 0.5,
  height: 0.5,
  reach: 0.65,
  fall: 0.45,
  radius: [0.022, 0.01],
  tint: [1, 0.72, 0.3],
  strength: 4,
  cover: 0,
};
const FLASH: Burst = { ...SPARKS, count: 1, seconds: 0.2, reach: 0, fall: 0, radius: [0.3, 0.55], strength: 1.2 };
const DUST: Burst = {
  count: 7,
  seconds: 0.9,
  height: 0.06,
  reach: 0.6,
  fall: -0.12,
  radius: [0.12, 0.3],
  tint: [0.36, 0.31, 0.26],
  strength: 0.55,
  cover: 1,
};
const CLOUD: Burst = {
  ...DUST,
  count: 10,
  seconds: 1.3,
  height: 0.65,
  reach: 0.75,
  fall: 0.25,
  radius: [0.35, 0.62],
  strength: 1.1,
};

const BURSTS: Partial<Record<CueKind, readonly Burst[]>> = {
  bonk: [FLASH, SPARKS],
  smash: [CLOUD],
  fill: [DUST],
  push: [{ ...DUST, count: 4, reach: 0.45 }],
  move: [DUST],
  'door-close': [{ ...DUST, reach: 0.4 }],
};
/** A crowd raises no more dust than this. */
const MOST_AT_ONCE = 24;

/** The sparks and dust that cues throw up. */
export class Bursts {
  private live: { burst: Burst; cue: Cue; start: number }[] = [];

  start(cue: Cue, seconds: number): void {
    if (cue.kind === 'move' && cue.weight < 2) return;
    for (const burst of BURSTS[cue.kind] ?? []) {
      if (this.live.length < MOST_AT_ONCE) this.live.push({ burst, cue, start: seconds });
    }
  }

  draw(sprites: Sprites, seconds: number): void {
    this.live = this.live.filter(({ burst, start }) => seconds < start + burst.seconds);
    for (const { burst, cue, start } of this.live) {
      const age = Math.max(0, seconds - start) / burst.seconds;
      const flown = burst.reach * (cue.kind === 'move' ? cue.weight * 0.9 : 1) * (1 - (1 - age) ** 3);
      const radius = burst.radius[0] + (burst.radius[1] - burst.radius[0]) * age;
      for (let i = 0; i < burst.count; i++) {
        const chance = (purpose: number): number => scatter(i, Math.floor(start * 1000), purpose);
        const [angle, pace] = [((i + chance(0)) / burst.count) * 2 * Math.PI, 0.4 + 0.6 * chance(1)];
        const at = { x: cue.x + Math.sin(angle) * flown * pace, y: cue.y + Math.cos(angle) * flown * pace };
        const height = burst.height + (chance(2) - 0.4) * flown * burst.height * 2.4 - burst.fall * age * age;
        sprites.glow(at, height, radius, burst.tint, burst.strength * (1 - age), burst.cover);
      }
    }
  }
}
