import { filtered } from './filters';
import { type Curve, drift, generate, mix, normalised, RATE, type Source, valueAt, wobble } from './signal';
import { sawtooth } from './voices';

export interface Drone {
  readonly seconds: number;
  readonly pitch: Curve;
  readonly shape: Curve;
}

/** Wings, each on its own errand, swerving nearer and away. */
export const swarm =
  ({ seconds, pitch, shape }: Drone, count: number): Source =>
  (random) => {
    const insects = Array.from({ length: count }, () => {
      const [tuning, swerve, nearness] = [wobble(random, 0.22), drift(random, 6), drift(random, 4)];
      let phase = random();
      const signal = generate(seconds, (progress) => {
        const step = (valueAt(pitch, progress) * tuning * (1 + 0.07 * swerve())) / RATE;
        phase = (phase + step) % 1;
        return sawtooth(phase, step) * Math.exp(1.6 * nearness()) * valueAt(shape, progress);
      });
      return { signal, at: 0, gain: 1 };
    });
    return normalised(filtered(mix(insects), 'band', 1300, 0.5));
  };

/** Nothing natural: three tones that beat, each bent by another at `ratio` times its pitch. */
export const shimmer =
  ({ seconds, pitch, shape }: Drone, ratio: number, harshness: Curve): Source =>
  (random) => {
    const tones = [0.992, 1, 1.011].map((tuning) => {
      const waver = drift(random, 9);
      let phase = random() * 2 * Math.PI;
      const signal = generate(seconds, (progress) => {
        phase += (2 * Math.PI * valueAt(pitch, progress) * tuning * (1 + 0.006 * waver())) / RATE;
        return Math.sin(phase + valueAt(harshness, progress) * Math.sin(phase * ratio)) * valueAt(shape, progress);
      });
      return { signal, at: 0, gain: 1 };
    });
    return normalised(mix(tones));
  };
