import { type Curve, generate, mix, normalised, RATE, type Source, valueAt, wobble } from './signal';
import { struck } from './sources';

/** A pocket of air rings, and its note climbs as it nears the surface: a little in water, and far in tar. */
export const bubble =
  (pitch: number, decay: number, climb = 1.2): Source =>
  (random) => {
    const hertz = pitch * wobble(random, 0.08);
    let phase = 0;
    return normalised(
      generate(decay, (progress, index) => {
        phase += (2 * Math.PI * hertz * (1 + climb * progress)) / RATE;
        return Math.tanh(1.6 * (Math.sin(phase) + 0.15 * (random() - 0.5)) * struck(progress, index));
      }),
    );
  };

export interface Bubbles {
  readonly count: number;
  readonly seconds: number;
  /** The lowest and highest. */
  readonly pitches: readonly [number, number];
  readonly decay: number;
  readonly climb?: number;
  /** Their strength over time; by default they die down. */
  readonly shape?: Curve;
}

export const bubbles =
  ({ count, seconds, pitches: [low, high], decay, climb, shape = [1, 0.5, 0.2] }: Bubbles): Source =>
  (random) => {
    const burst = Array.from({ length: count }, (_, order) => {
      const progress = (order + random()) / count;
      const signal = bubble(low * (high / low) ** random(), decay * wobble(random, 0.4), climb)(random);
      return { signal, at: seconds * progress, gain: valueAt(shape, progress) * 0.3 ** random() };
    });
    return normalised(mix(burst));
  };
