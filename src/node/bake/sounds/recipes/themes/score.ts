import { BAR_SECONDS, type MusicPart, musicSound, type ScoredTheme } from '../../../../../core/content/music';
import type { Layer, Recipe, Recipes } from '../../recipe';
import { mix, normalised, type Source } from '../../synth/signal';
import { noise } from '../../synth/sources';
import { type Note, pitchOf } from '../parts';

/** Plays one note, which is held for `seconds` if the instrument can hold it. */
export type Instrument = (hertz: number, seconds: number) => Source;

/**
 * A phrase is one bar, with a character for each equal tick. `1` to `9` are degrees of the mode, `e`, `f` and `g` its
 * fifth, sixth and seventh an octave lower; `-` holds a note, and `.` is a rest.
 */
interface Line {
  readonly instrument: Instrument;
  readonly octave: number;
}

export interface Score {
  /** Seven notes, from D. */
  readonly mode: readonly Note[];
  /** Seconds for the hall's echo to die. */
  readonly echo: number;
  /** Each chord is its degrees, all at once. */
  readonly pad: Line & { readonly chords: readonly string[] };
  readonly lead: Line & { readonly calls: readonly string[]; readonly answers: readonly string[] };
  readonly bass: Line & { readonly phrases: readonly string[] };
  /** With `over`, a held discord above each phrase. */
  readonly alarm: Line & { readonly phrases: readonly string[]; readonly over: Instrument };
  /** A drum's phrase has a letter of the kit for each stroke, and a capital for an accent. */
  readonly drums: {
    readonly kit: Readonly<Record<string, readonly [level: number, source: Source]>>;
    readonly pulses: readonly string[];
    readonly fills: readonly string[];
  };
}

const DEGREES = 'efg123456789';
const PAD_BARS = 2.8;
const LOUDNESS: Record<MusicPart, number> = {
  pad: -38,
  call: -33,
  answer: -33,
  pulse: -32,
  fill: -31,
  bass: -33,
  alarm: -33,
};

export const together =
  (...voices: (readonly [gain: number, source: Source])[]): Source =>
  (random) =>
    normalised(mix(voices.map(([gain, source]) => ({ signal: source(random), at: 0, gain }))));

function hertzOf(mode: Score['mode'], mark: string, octave: number): number {
  const steps = DEGREES.indexOf(mark) - DEGREES.indexOf('1');
  const note = mode[(steps + mode.length) % mode.length];
  // Octaves are numbered from C, and the mode runs from D.
  const wraps = pitchOf(note, 0) < pitchOf('D', 0) ? 1 : 0;
  return pitchOf(note, octave + wraps + Math.floor(steps / mode.length));
}

export function musicOf(theme: ScoredTheme, { mode, echo, pad, lead, bass, alarm, drums }: Score): Recipes {
  const bar = BAR_SECONDS[theme];
  const notes = (phrase: string, { instrument, octave }: Line): Layer[] =>
    [...phrase.matchAll(/\w-*/g)].map(({ 0: held, index }, order) => {
      const tick = bar / phrase.length;
      return [index * tick, order % 2 ? -3 : 0, instrument(hertzOf(mode, held[0], octave), held.length * tick)];
    });
  const strokes = (phrase: string): Layer[] =>
    [...phrase.matchAll(/\w/g)].map(({ 0: mark, index }) => {
      const [level, source] = drums.kit[mark.toLowerCase()];
      return [(index * bar) / phrase.length, level - (mark in drums.kit ? 6 : 0), source];
    });
  const chord = (marks: string): Layer[] =>
    [...marks].map((mark, voice) => [
      0.12 * voice,
      -voice,
      pad.instrument(hertzOf(mode, mark, pad.octave), PAD_BARS * bar),
    ]);
  const discord = (phrase: string): Layer[] =>
    [1, 2 ** (1 / 12)].map((step) => [
      0,
      -14,
      alarm.over(step * hertzOf(mode, phrase[0], alarm.octave + 1), 1.1 * bar),
    ]);

  const parts: Record<MusicPart, Layer[][]> = {
    pad: pad.chords.map(chord),
    call: lead.calls.map((phrase) => notes(phrase, lead)),
    answer: lead.answers.map((phrase) => notes(phrase, lead)),
    pulse: drums.pulses.map(strokes),
    fill: drums.fills.map(strokes),
    bass: bass.phrases.map((phrase) => notes(phrase, bass)),
    alarm: alarm.phrases.map((phrase) => [...notes(phrase, alarm), ...discord(phrase)]),
  };
  const recipes = Object.entries(parts).map(([name, phrases]): [string, Recipe] => {
    const part = name as MusicPart;
    const layers = (take: number) => phrases[take];
    // All that keeps time has one bit rate, and so one delay in decoding.
    const kilobits = part === 'pad' ? 16 : 24;
    return [
      musicSound(part, theme),
      { loudness: LOUDNESS[part], room: 'near', takes: phrases.length, kilobits, layers },
    ];
  });
  const tail = noise({ seconds: echo, hertz: [1500, 600, 400], q: 0.3 });
  const hall: Recipe = {
    loudness: -26,
    room: 'near',
    stereo: true,
    kilobits: 32,
    layers: [
      [0, 0, tail, -1],
      [0, 0, tail, 1],
    ],
  };
  return { ...Object.fromEntries(recipes), [musicSound('echo', theme)]: hall };
}
