import { filtered } from './filters';
import { type Curve, mix, normalised, RATE, type Source, valueAt } from './signal';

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

/** Through a mouth with these resonances, lowest first, which turns strings into a choir. */
export const sung =
  (source: Source, formants: readonly Curve[]): Source =>
  (random) => {
    const raw = source(random);
    return normalised(
      mix(formants.map((hertz, order) => ({ signal: filtered(raw, 'band', hertz, 4), at: 0, gain: 0.7 ** order }))),
    );
  };
