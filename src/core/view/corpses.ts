import type { EventOf } from '../sim/events';
import type { Level } from '../sim/level';
import { type Figure, figureOf, flashAt } from './figure';
import { between, centreOf } from './places';
import type { Position } from './sight';
import type { Stance } from './snapshot';
import { BLOW_MS } from './timing';

const DEATH = { clipMs: 650, restMs: 1300, goneMs: 2200, dropMs: 700 };

interface Corpse {
  readonly creature: number;
  readonly last: Stance;
  readonly place: Position;
  readonly yaw: number;
  readonly start: number;
  readonly isFalling: boolean;
}

/** The dead, who fall and sink out of sight. */
export class Corpses {
  private all: Corpse[] = [];

  constructor(private readonly level: Level) {}

  add({ creature, at, cause }: EventOf<'death'>, last: Stance, yaw: number, now: number): void {
    const place = centreOf(this.level.grid, at, this.level.creatures[creature].size);
    this.all.push({ creature, last, place, yaw, start: now + BLOW_MS[cause], isFalling: cause === 'drop' });
  }

  clear(): void {
    this.all = [];
  }

  pose(now: number): Figure[] {
    this.all = this.all.filter(({ start, isFalling }) => now < start + (isFalling ? DEATH.dropMs : DEATH.goneMs));
    return this.all.map((corpse) => this.dead(corpse, now));
  }

  private dead({ creature, last, place, yaw, start, isFalling }: Corpse, now: number): Figure {
    const age = Math.max(0, now - start);
    const sunk = Math.max(0, age - DEATH.restMs) / (DEATH.goneMs - DEATH.restMs);
    const { height } = this.level.creatures[creature];
    const depth = isFalling ? (2 + height) * (age / DEATH.dropMs) ** 2 : 0.6 * height * sunk * sunk;
    const arrived = between(last, place, Math.min(1, Math.max(0, 1 + (now - start) / BLOW_MS.sword)));
    const pose = { yaw, clip: 'death', phase: Math.min(1, age / DEATH.clipMs), flash: now < start ? 0 : flashAt(age) };
    const figure = figureOf(this.level, creature, last, arrived, pose);
    return { ...figure, lift: figure.lift - depth, isDead: true };
  }
}
