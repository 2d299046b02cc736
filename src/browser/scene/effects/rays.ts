import type { Cue, CueKind } from '../../../core/view/cue';
import { between, distance } from '../../../core/view/places';
import { GAZE, SHOT } from './palette';
import type { Tint } from './quads';
import { above, type Sprites } from './sprites';

interface Ray {
  readonly seconds: number;
  /** At its source and its far end. One that ends at the player dips, or it would be seen end on. */
  readonly heights: readonly [number, number];
  readonly radius: number;
  readonly tint: Tint;
  readonly strength: number;
}

const RAYS: Partial<Record<CueKind, Ray>> = {
  shoot: { seconds: 0.35, heights: [0.38, 0.45], radius: 0.016, tint: [1, 0.88, 0.65], strength: 0.9 },
  beam: { seconds: 0.75, heights: [0.62, 0.38], radius: 0.075, tint: GAZE, strength: 1.8 },
  charge: { seconds: 0.7, heights: [0.6, 0.3], radius: 0.018, tint: SHOT, strength: 1 },
  fire: { seconds: 0.55, heights: [0.6, 0.3], radius: 0.24, tint: SHOT, strength: 2.2 },
};
/** It starts at the face of what sends it. */
const STANDOFF = 0.35;

/** Lines of light from a cue's place to its far end. */
export class Rays {
  private live: { ray: Ray; cue: Cue; start: number }[] = [];

  start(cue: Cue, seconds: number): void {
    const ray = RAYS[cue.kind];
    if (ray) this.live.push({ ray, cue, start: seconds });
  }

  clear(): void {
    this.live = [];
  }

  draw(sprites: Sprites, seconds: number): void {
    this.live = this.live.filter(({ ray, start }) => seconds < start + ray.seconds);
    for (const { ray, cue, start } of this.live) {
      const { to = cue } = cue;
      const length = distance(cue, to);
      if (length === 0) continue;
      const left = 1 - (seconds - start) / ray.seconds;
      const from = above(between(cue, to, STANDOFF / length), ray.heights[0]);
      sprites.streak(from, above(to, ray.heights[1]), ray.radius * Math.sqrt(left), ray.tint, ray.strength * left);
    }
  }
}
