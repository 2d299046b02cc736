import { filtered } from './filters';
import { type Curve, drift, generate, mix, normalised, type Part, RATE, type Source, valueAt, wobble } from './signal';
import { noise } from './sources';

/** A sawtooth with its corner rounded off, or its harmonics would fold back as whistles. */
export function sawtooth(phase: number, step: number): number {
  const corner = phase < step ? -((1 - phase / step) ** 2) : phase > 1 - step ? ((phase - 1) / step + 1) ** 2 : 0;
  return 2 * phase - 1 - corner;
}

export interface Throat {
  readonly seconds: number;
  readonly pitch: Curve;
  /** Its resonances, lowest first. They make the vowel, and tell the size of the head. */
  readonly formants: readonly Curve[];
  readonly shape: Curve;
  /** From 0 to 1: how unevenly it beats, and how much of it is air. */
  readonly rasp: number;
  readonly breath: number;
}

export const throat =
  ({ seconds, pitch, formants, shape, rasp, breath }: Throat): Source =>
  (random) => {
    const tuning = wobble(random, 0.1);
    const [jitter, waver, growl] = [drift(random, 70), drift(random, 5), drift(random, 45)];
    let phase = 0;
    const folds = generate(seconds, (progress) => {
      const step = (valueAt(pitch, progress) * tuning * (1 + 0.16 * rasp * jitter() + 0.05 * waver())) / RATE;
      phase = (phase + step) % 1;
      const air = (random() * 2 - 1) * (0.4 + phase);
      return (sawtooth(phase, step) * (1 - breath) + air * breath) * (1 + rasp * growl()) * valueAt(shape, progress);
    });
    const bands = formants.map((hertz, order) => ({
      signal: normalised(filtered(folds, 'band', hertz, 5 + 2 * order)),
      at: 0,
      gain: 0.6 ** order,
    }));
    return normalised(normalised(mix(bands)).map((sample) => Math.tanh(sample * (1 + 2 * rasp))));
  };

/** The first three resonances of a human mouth, for oo, oh, ah, eh and ee. */
const VOWELS = [
  [320, 800, 2300],
  [480, 880, 2500],
  [730, 1150, 2500],
  [540, 1800, 2550],
  [300, 2200, 3000],
];

/** Syllables in no language, some opened by a hiss. All breath, it is a whisper. */
export const speech =
  ({ seconds, pitch, shape, rasp, breath }: Omit<Throat, 'formants'>): Source =>
  (random) => {
    const vowel = () => VOWELS[Math.floor(random() * VOWELS.length)];
    const parts: Part[] = [];
    for (let at = 0; at < seconds; at += 0.17 * wobble(random, 0.35)) {
      const [from, to, hertz] = [vowel(), vowel(), valueAt(pitch, at / seconds)];
      const gain = valueAt(shape, at / seconds);
      const syllable = throat({
        seconds: 0.17,
        pitch: [hertz, hertz * 0.93],
        formants: from.map((formant, order) => [formant, to[order]]),
        shape: [0, 1, 0.8, 0.5, 0],
        rasp,
        breath,
      });
      parts.push({ signal: syllable(random), at: at + 0.04, gain });
      const consonant = noise({ seconds: 0.08, hertz: 3000 + 4000 * random(), q: 2.5, shape: [0, 1, 0] });
      if (random() < 0.5) parts.push({ signal: consonant(random), at, gain: 0.5 * gain * breath });
    }
    return normalised(mix(parts));
  };

export interface Strings {
  readonly seconds: number;
  readonly pitches: readonly number[];
  readonly shape: Curve;
  /** Where the tone is rolled off, in hertz. */
  readonly brightness: Curve;
  /** Strokes of the bow a second. */
  readonly tremolo?: number;
}

const PLAYERS = 4;

/** A bowed section: several players to a note, none quite in tune. */
export const strings =
  ({ seconds, pitches, shape, brightness, tremolo = 0 }: Strings): Source =>
  (random) => {
    const players = pitches.flatMap((pitch) =>
      Array.from({ length: PLAYERS }, () => {
        const [hertz, strokes, vibrato] = [
          pitch * wobble(random, 0.004),
          tremolo * wobble(random, 0.15),
          drift(random, 7),
        ];
        let phase = random();
        const signal = generate(seconds, (progress, index) => {
          const step = (hertz * (1 + 0.004 * vibrato())) / RATE;
          phase = (phase + step) % 1;
          const bow = Math.abs(Math.cos((Math.PI * strokes * index) / RATE));
          return (sawtooth(phase, step) + (random() - 0.5) * 0.25) * bow * valueAt(shape, progress);
        });
        return { signal, at: 0, gain: 1 };
      }),
    );
    return normalised(filtered(mix(players), 'low', brightness, 1));
  };
