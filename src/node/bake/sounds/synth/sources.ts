import { filtered, resonate } from './filters';
import { type Material, modesOf } from './materials';
import { type Curve, drift, generate, mix, normalised, RATE, type Source, valueAt, wobble } from './signal';

/** A millisecond to rise, then 60 dB down over the whole length. */
export const struck = (progress: number, index: number): number =>
  Math.min(1, (index * 1000) / RATE) * 0.001 ** progress;

/** A blow on a body. A soft one rings only the low modes. */
export const knock =
  (material: Material, pitch: number, decay: number, hardness = 0.8): Source =>
  (random) => {
    const contact = generate(0.012, (progress, index) => (index === 0 ? 4 : (random() - 0.5) * 0.01 ** progress));
    const force = filtered(contact, 'low', 250 * 50 ** hardness);
    const ringing = normalised(resonate(force, modesOf(material, pitch, decay, random)));
    return normalised(
      mix([
        { signal: ringing, at: 0, gain: 1 },
        { signal: normalised(force), at: 0, gain: 0.5 * hardness },
      ]),
    );
  };

/** Weight meeting the ground. It is overdriven, so that small speakers have harmonics to play. */
export const thud =
  (pitch: number, decay: number): Source =>
  (random) => {
    const hertz = pitch * wobble(random, 0.07);
    const noise = generate(decay, () => random() - 0.5);
    const rumble = normalised(filtered(noise, 'low', [hertz * 9, hertz * 3, hertz * 2]));
    let phase = 0;
    return normalised(
      generate(decay, (progress, index) => {
        phase += (2 * Math.PI * hertz * (1 + 1.2 * Math.exp(-index / (0.018 * RATE)))) / RATE;
        return Math.tanh(2.2 * (Math.sin(phase) + 1.3 * rumble[index]) * struck(progress, index));
      }),
    );
  };

export interface Noise {
  readonly seconds: number;
  readonly hertz: Curve;
  readonly q?: number;
  /** Its loudness over time. Without one it is a burst that dies away. */
  readonly shape?: Curve;
  /** How many times a second it flutters: about 15 for flame, 60 for scraping and 300 for grit. */
  readonly grain?: number;
}

export const noise =
  ({ seconds, hertz, q = 0.9, shape, grain }: Noise): Source =>
  (random) => {
    const flutter = grain ? drift(random, grain) : () => 0;
    const raw = generate(seconds, () => (random() - 0.5) * Math.exp(1.5 * flutter()));
    const band = filtered(filtered(raw, 'band', hertz, q), 'band', hertz, 0.4);
    return normalised(
      generate(
        seconds,
        (progress, index) => band[index] * (shape ? valueAt(shape, progress) : struck(progress, index)),
      ),
    );
  };

export interface Creak {
  readonly material: Material;
  readonly pitch: number;
  readonly seconds: number;
  /** Slips a second: a few tens judder, and hundreds squeal. */
  readonly slips: Curve;
  readonly shape: Curve;
  readonly decay?: number;
}

/** Stick and slip: a train of small blows on a body. */
export const creak =
  ({ material, pitch, seconds, slips, shape, decay = 0.06 }: Creak): Source =>
  (random) => {
    const waver = drift(random, 22);
    let tension = 0;
    const force = generate(seconds, (progress) => {
      tension += (valueAt(slips, progress) * (1 + 0.09 * waver())) / RATE;
      const slip = tension >= 1 ? wobble(random, 0.5) : 0;
      tension %= 1;
      return (slip + (random() - 0.5) * 0.03) * valueAt(shape, progress);
    });
    return normalised(resonate(force, modesOf(material, pitch, decay, random)));
  };

export interface Clatter {
  readonly material: Material;
  readonly count: number;
  readonly seconds: number;
  /** The lowest and highest. */
  readonly pitches: readonly [number, number];
  readonly decay: number;
  /** The strength of the pieces over time; by default they thin out and settle. */
  readonly shape?: Curve;
}

/** Many small things landing: rubble, splinters, chain links, embers. */
export const clatter =
  ({ material, count, seconds, pitches: [low, high], decay, shape }: Clatter): Source =>
  (random) => {
    const pieces = Array.from({ length: count }, (_, piece) => {
      const progress = (piece + random()) / count;
      const signal = knock(material, low * (high / low) ** random(), decay * wobble(random, 0.5))(random);
      const strength = shape ? valueAt(shape, progress) : 0.1 ** progress;
      return { signal, at: seconds * (shape ? progress : progress ** 1.7), gain: strength * 0.15 ** random() };
    });
    return normalised(mix(pieces));
  };

/** A ratchet or a gear: blows that come `rate` times a second. */
export const ratchet =
  (tooth: Source, seconds: number, rate: Curve): Source =>
  (random) => {
    const teeth = [];
    for (let at = 0; at < seconds; at += wobble(random, 0.1) / valueAt(rate, at / seconds)) {
      teeth.push({ signal: tooth(random), at, gain: wobble(random, 0.35) });
    }
    return normalised(mix(teeth));
  };

/** The last `seconds` of a source played backward, so that it swells and stops. */
export const reversed =
  (source: Source, seconds: number): Source =>
  (random) => {
    const forward = source(random);
    const eased = (progress: number) => Math.min(1, progress * 25, (1 - progress) * 3);
    return normalised(generate(seconds, (progress, index) => (forward[index] ?? 0) * eased(progress)).reverse());
  };
