import { filtered } from './filters';
import { type Curve, normalised, RATE, type Source, valueAt } from './signal';

/** Heard through stone, or from far below. */
export const muffled =
  (source: Source, hertz: Curve): Source =>
  (random) =>
    normalised(filtered(source(random), 'low', hertz));

/** Chopped `rate` times a second: a wingbeat, a purr, a rattle. */
export const fluttering =
  (source: Source, rate: Curve): Source =>
  (random) => {
    let phase = 0;
    return normalised(
      source(random).map((sample, index, { length }) => {
        phase += (Math.PI * valueAt(rate, index / length)) / RATE;
        return sample * (0.08 + Math.sin(phase) ** 4);
      }),
    );
  };

/** Overdriven, so that it is dense as well as loud. */
export const crushed =
  (source: Source, drive: number): Source =>
  (random) =>
    normalised(source(random).map((sample) => Math.tanh(sample * drive)));
