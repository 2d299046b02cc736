import { filtered } from './filters';
import { type Curve, drift, generate, mix, normalised, RATE, type Source, valueAt } from './signal';

export interface Pipe {
  readonly seconds: number;
  readonly pitch: Curve;
  readonly shape: Curve;
  /** The strength of each harmonic when it is blown hardest, from the first. */
  readonly harmonics: readonly number[];
  readonly breath: number;
  /** As a share of the pitch. It grows as the note is held. */
  readonly vibrato?: number;
}

const VIBRATO_HERTZ = 5.2;

/** A blown note: a flute, a horn or a bird. Its high harmonics come and go with its loudness. */
export const pipe =
  ({ seconds, pitch, shape, harmonics, breath, vibrato = 0 }: Pipe): Source =>
  (random) => {
    const [waver, push] = [drift(random, 11), drift(random, 6)];
    let phase = 0;
    const tone = generate(seconds, (progress, index) => {
      const sway = vibrato * progress * Math.sin((2 * Math.PI * VIBRATO_HERTZ * index) / RATE);
      phase += (2 * Math.PI * valueAt(pitch, progress) * (1 + sway + 0.002 * waver())) / RATE;
      const force = valueAt(shape, progress) * (1 + 0.1 * push());
      return harmonics.reduce(
        (sum, gain, order) => sum + gain * force ** (1 + order / 3) * Math.sin(phase * (order + 1)),
        0,
      );
    });
    const hiss = generate(seconds, (progress) => (random() - 0.5) * valueAt(shape, progress));
    const air = filtered(hiss, 'band', 2 * valueAt(pitch, 0.5), 1.5);
    return normalised(
      mix([
        { signal: normalised(tone), at: 0, gain: 1 },
        { signal: normalised(air), at: 0, gain: breath },
      ]),
    );
  };
