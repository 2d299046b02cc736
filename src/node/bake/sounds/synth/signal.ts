import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Samples a second. */
export const RATE = 32000;

export type Signal = Float32Array;
/** Draws from 0 to 1. */
export type Random = () => number;
/** Makes a fresh take of a sound, with a peak of 1. */
export type Source = (random: Random) => Signal;
/** A constant, or points spread evenly over the length of a sound. */
export type Curve = number | readonly number[];

export const samplesIn = (seconds: number): number => Math.round(seconds * RATE);
export const fromDecibels = (decibels: number): number => 10 ** (decibels / 20);
export const peakOf = (signal: Signal): number => signal.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** Seeded by name, so that adding a sound changes no other. */
export function randomFor(name: string): Random {
  const generator = mersenne([...name].reduce((seed, letter) => (Math.imul(seed, 31) + letter.charCodeAt(0)) | 0, 0));
  return () => uniformFloat64(generator);
}

/** A factor within `amount` either side of 1. */
export const wobble = (random: Random, amount: number): number => 1 + (random() * 2 - 1) * amount;

export function valueAt(curve: Curve, progress: number): number {
  if (typeof curve === 'number') return curve;
  const position = progress * (curve.length - 1);
  const index = Math.min(Math.floor(position), curve.length - 2);
  return curve[index] + (curve[index + 1] - curve[index]) * (position - index);
}

/** Calls `sampleAt` in order, with the progress from 0 to 1. */
export function generate(seconds: number, sampleAt: (progress: number, index: number) => number): Signal {
  const signal = new Float32Array(samplesIn(seconds));
  for (let index = 0; index < signal.length; index++) signal[index] = sampleAt(index / signal.length, index);
  return signal;
}

/** Each call gives the next sample of a smooth walk between -1 and 1 that turns `hertz` times a second. */
export function drift(random: Random, hertz: number): () => number {
  let [from, to, phase] = [random() * 2 - 1, random() * 2 - 1, 0];
  return () => {
    phase += hertz / RATE;
    if (phase >= 1) [from, to, phase] = [to, random() * 2 - 1, phase - 1];
    return from + (to - from) * phase * phase * (3 - 2 * phase);
  };
}

export function normalised(signal: Signal): Signal {
  const peak = peakOf(signal);
  return signal.map((sample) => sample / peak);
}

export interface Part {
  readonly signal: Signal;
  /** Seconds. */
  readonly at: number;
  readonly gain: number;
}

export function mix(parts: readonly Part[]): Signal {
  const sum = new Float32Array(Math.max(...parts.map(({ signal, at }) => samplesIn(at) + signal.length)));
  for (const { signal, at, gain } of parts) {
    const offset = samplesIn(at);
    for (let index = 0; index < signal.length; index++) sum[offset + index] += signal[index] * gain;
  }
  return sum;
}
