import type { Layer, Recipes } from '../recipe';
import { CHIME, DRUMSKIN, IRON, WOOD } from '../synth/materials';
import { knock } from '../synth/sources';
import { strings } from '../synth/voices';
import { type Note, pitchOf, SWELL } from './parts';

/** The three loops are played together, so each is a whole number of bars; a bar is a whole number of MP3 frames. */
const BAR = 3.6;
const TICK = BAR / 16;

const chord = (bars: number, pitches: number[]) =>
  strings({ seconds: bars * BAR, pitches, shape: [0, 0.6, 1, 1, 0.6, 0], brightness: [260, 750, 300] });
const bell = (note: Note, octave: number) => knock(CHIME, pitchOf(note, octave), 3, 0.4);
const drum = (pitch: number, decay: number) => knock(DRUMSKIN, pitch, decay, 0.45);
const stab = (note: Note, octave: number) =>
  strings({
    seconds: 0.3,
    pitches: [pitchOf(note, octave)],
    shape: [0, 1, 0.7, 0.4, 0.2, 0.1, 0],
    brightness: [1900, 400],
  });
const shiver = (pitches: number[]) =>
  strings({ seconds: 1.3 * BAR, pitches, shape: SWELL, brightness: 2600, tremolo: 11 });

/** One character a tick: `X` is an accent, `x` a weak beat and `.` a rest. */
const rhythm = (pattern: string, level: number, source: (tick: number) => Layer[2], side = 0): Layer[] =>
  [...pattern].flatMap((mark, tick): Layer[] =>
    mark === '.' ? [] : [[tick * TICK, mark === 'X' ? level : level - 6, source(tick), side]],
  );

const STALK: Note[] = ['D', 'D', 'D', 'Eb', 'D', 'D', 'F', 'Eb'];

export const MUSIC: Recipes = {
  'music-calm': {
    loudness: -37,
    room: 'hall',
    stereo: true,
    loop: 6 * BAR,
    kilobits: 32,
    layers: [
      [0, 0, chord(3, [pitchOf('D', 2), pitchOf('A', 2), pitchOf('F', 3)]), -0.2],
      [2 * BAR, -1, chord(3, [pitchOf('D', 2), pitchOf('Bb', 2), pitchOf('G', 3)]), 0.2],
      [4 * BAR, -1, chord(3, [pitchOf('D', 2), pitchOf('A', 2), pitchOf('Eb', 3)])],
      [0.75 * BAR, -13, bell('A', 4), 0.5],
      [1.25 * BAR, -15, bell('F', 4), -0.4],
      [2.75 * BAR, -13, bell('G', 4), -0.5],
      [3.25 * BAR, -16, bell('Bb', 4), 0.3],
      [4.75 * BAR, -15, bell('Eb', 4), 0.4],
      [5.5 * BAR, -13, bell('D', 4), -0.2],
    ],
  },
  'music-hunted': {
    loudness: -32,
    room: 'hall',
    stereo: true,
    loop: 2 * BAR,
    kilobits: 32,
    layers: [
      ...rhythm('Xx..Xx..Xx..Xx..Xx..Xx..Xx..Xx.x', 0, () => drum(pitchOf('D', 2), 0.45)),
      ...rhythm('..X...x...X...X...X...x...X...X.', -3, (tick) => stab(STALK[Math.floor(tick / 4)], 2), -0.3),
    ],
  },
  'music-cornered': {
    loudness: -33,
    room: 'hall',
    stereo: true,
    loop: 2 * BAR,
    kilobits: 40,
    layers: [
      ...rhythm('XxxXxxXxXxxXxxXxXxxXxxXxXxxXxXxx', -2, (tick) => stab(STALK[Math.floor(tick / 4)], 3), 0.4),
      ...rhythm('...X..x....X..xx...X..x....X.xxX', -3, () => drum(pitchOf('A', 2), 0.22), -0.4),
      ...rhythm('.x.x.x.X.x.x.x.X.x.x.x.X.x.x.x.X', -15, () => knock(WOOD, 780, 0.04), -0.6),
      [0, -15, knock(IRON, pitchOf('D', 4), 1.2, 0.6), 0.2],
      [0, -7, shiver([pitchOf('D', 5), pitchOf('Eb', 5)]), -0.5],
      [BAR, -7, shiver([pitchOf('Ab', 4), pitchOf('A', 4), pitchOf('Eb', 5)]), 0.5],
    ],
  },
};
