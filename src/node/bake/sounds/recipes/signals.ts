import type { Layer, Recipes } from '../recipe';
import { BRONZE, DRUMSKIN, STONE } from '../synth/materials';
import { knock, noise, ratchet, reversed, thud } from '../synth/sources';
import { strings } from '../synth/voices';
import { chime, FADE, grinding, grit, type Note, pitchOf, SWELL, whoosh } from './parts';

const FANFARE: [Note, number][] = [
  ['D', 4],
  ['A', 4],
  ['D', 5],
  ['E', 5],
  ['Gb', 5],
];

/** Sounds that speak to the player from outside the dungeon. */
export const SIGNALS: Recipes = {
  undo: {
    loudness: -28,
    room: 'near',
    layers: [
      [0, -2, reversed(chime('A', 4, 0.5), 0.15)],
      [0, 0, whoosh(0.17, [2600, 600])],
      [0.14, -5, knock(STONE, 420, 0.04, 0.55)],
    ],
  },
  // Two heartbeats, with an edge on them so that the ear can tell their side.
  threat: {
    loudness: -25,
    room: 'near',
    layers: [
      [0, 0, knock(DRUMSKIN, pitchOf('D', 2), 0.2, 0.4)],
      [0.15, -2, knock(DRUMSKIN, pitchOf('Eb', 2), 0.3, 0.4)],
      [0, -9, reversed(chime('Eb', 5, 0.5), 0.15)],
      [0.15, -10, chime('A', 5, 0.3)],
    ],
  },
  restart: {
    loudness: -23,
    room: 'chamber',
    layers: [
      [0, -1, reversed(knock(BRONZE, pitchOf('D', 3), 1.4), 0.4)],
      [0, -3, whoosh(0.44, [3200, 1200, 300])],
      [0, -12, ratchet(knock(STONE, 900, 0.02), 0.36, [14, 50])],
      [0.4, -2, thud(62, 0.35)],
      [0.4, -7, chime('D', 4, 0.9)],
    ],
  },
  unseal: {
    loudness: -20,
    room: 'hall',
    layers: [
      [0, -3, reversed(chime('A', 4, 1), 0.3)],
      [0.3, -2, thud(50, 0.6)],
      [0.3, -3, knock(BRONZE, pitchOf('D', 3), 2, 0.75)],
      [0.3, -10, grinding(0.7, [300, 620, 400])],
      [0.45, -5, chime('A', 4, 1.4)],
      [0.62, -5, chime('D', 5, 1.6)],
    ],
  },
  won: {
    loudness: -18,
    room: 'hall',
    stereo: true,
    layers: [
      [0, -5, knock(DRUMSKIN, pitchOf('D', 2), 0.9, 0.4)],
      ...FANFARE.map(([note, octave], step): Layer => [step * 0.14, -4, chime(note, octave, 2), step * 0.3 - 0.6]),
      [
        0.1,
        -1,
        strings({
          seconds: 2.4,
          pitches: [pitchOf('D', 3), pitchOf('A', 3), pitchOf('D', 4), pitchOf('Gb', 4)],
          shape: SWELL,
          brightness: [600, 2600, 900],
        }),
      ],
      [0.2, -27, noise({ seconds: 1.8, hertz: [2500, 6000], shape: SWELL })],
    ],
  },
  lost: {
    loudness: -18,
    room: 'hall',
    stereo: true,
    layers: [
      [0, 0, knock(BRONZE, pitchOf('D', 2), 3.2, 0.7)],
      [0, -3, knock(BRONZE, pitchOf('D', 3), 4, 0.85)],
      [0, -2, thud(42, 0.9)],
      [
        0.05,
        -4,
        strings({
          seconds: 2.3,
          pitches: [pitchOf('D', 2), pitchOf('Ab', 2), pitchOf('D', 3), pitchOf('Eb', 3)],
          shape: FADE,
          brightness: [1500, 500, 160],
        }),
      ],
      [0.1, -16, noise({ seconds: 2, hertz: [1100, 200], q: 3, shape: FADE })],
    ],
  },
  focus: {
    loudness: -34,
    room: 'near',
    takes: 2,
    layers: [
      [0, 0, knock(STONE, 760, 0.035, 0.65)],
      [0, -17, grit(0.07)],
      [0, -19, chime('A', 5, 0.15)],
    ],
  },
  confirm: {
    loudness: -26,
    room: 'chamber',
    layers: [
      [0, -10, grinding(0.06, [1500, 800])],
      [0.03, 0, knock(STONE, 250, 0.08, 0.65)],
      [0.03, -5, thud(85, 0.15)],
      [0.04, -9, chime('D', 5, 0.7)],
      [0.04, -12, chime('A', 4, 0.7)],
    ],
  },
};
