import type { Cue, CueKind } from '../../core/view/cue';
import { distance } from '../../core/view/places';
import type { View } from '../../core/view/view';

export const EYE_HEIGHT = 0.55;
const BOB = 0.012;
const SHAKE = { height: 0.022, rollDegrees: 1.3, fadeMs: 130 };
const FALL = { height: 0.33, rollDegrees: 11, ms: 260 };

/** How hard a cue shakes a player who stands next to it. */
const JOLTS: Partial<Record<CueKind, (weight: number) => number>> = {
  move: (weight) => Math.min(1.5, (weight - 1) * 0.3),
  bonk: (weight) => Math.min(1.5, weight * 0.25),
  strike: (weight) => 0.9 + weight * 0.25,
  smash: () => 0.9,
  fill: () => 0.35,
  hurt: () => 0.45,
  death: (weight) => 0.4 + weight * 0.2,
  glance: () => 0.7,
  harm: () => 1.3,
  shoot: () => 0.3,
  blast: () => 3,
  fire: () => 1.6,
  secret: () => 0.6,
};

/** The bob of a step, the shake of a blow and the slump of a defeat. */
export class Head {
  height = EYE_HEIGHT;
  /** In degrees. */
  roll = 0;
  /** How far the player has fallen, from 0 to 1. */
  slump = 0;
  private shake = 0;
  private isDown = false;
  private lastTime = 0;

  /** `motion` scales it all, from 0 to 1. */
  update(view: View, cues: readonly Cue[], now: number, motion: number): void {
    const elapsed = Math.max(0, now - this.lastTime);
    this.lastTime = now;
    this.shake *= Math.exp(-elapsed / SHAKE.fadeMs);
    this.slump += (Number(this.isDown) - this.slump) * (1 - Math.exp(-elapsed / FALL.ms));
    for (const cue of cues) {
      const jolt = JOLTS[cue.kind]?.(cue.weight) ?? 0;
      this.shake = Math.max(this.shake, jolt / (1 + (distance(cue, view.eye) / 4) ** 2));
      if (cue.kind === 'lost' || cue.kind === 'undo' || cue.kind === 'restart') this.isDown = cue.kind === 'lost';
    }
    const bob = -BOB * Math.sin(Math.PI * view.stride) ** 2;
    const tremor = this.shake * SHAKE.height * Math.sin(now * 0.075);
    this.height = EYE_HEIGHT + motion * (bob + tremor - this.slump * FALL.height);
    this.roll = motion * (this.shake * SHAKE.rollDegrees * Math.sin(now * 0.053) + this.slump * FALL.rollDegrees) + 0;
  }
}
