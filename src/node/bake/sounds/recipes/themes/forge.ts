import type { Layer } from '../../recipe';
import { DRUMSKIN, IRON, STEEL } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { knock, noise, thud } from '../../synth/sources';
import { crushed, fluttering, muffled } from '../../synth/treatments';
import { pipe } from '../../synth/winds';
import { BREATH, embers, FADE, flame, grit, pitchOf, rumble, SWELL, steam } from '../parts';
import { ARCH, PERIOD, type Place } from './place';
import { type Instrument, together } from './score';

const BRASS = Array.from({ length: 22 }, (_, order) => (order === 0 ? 0.7 : 0.82 ** (order - 1)));
const BLOWN = [0, 0.8, 1, 0.9, 0.85, 0.8, 0.6, 0.3, 0];
const BLAST = [0, 1, 0.9, 0.7, 0.6, 0.45, 0.3, 0.15, 0];

/** Two players, not quite in tune. */
const brass =
  (shape: Curve, harmonics: number): Instrument =>
  (hertz, seconds) =>
    together(
      ...[0.998, 1.003].map((tuning, player) => {
        const note = { seconds: seconds + 0.08, pitch: hertz * tuning, shape, breath: 0.06 };
        return [0.6 ** player, pipe({ ...note, harmonics: BRASS.slice(0, harmonics) })] as const;
      }),
    );

/** Furnaces behind the walls. Horns in the Phrygian mode with a major third, and anvils that limp in seven. */
export const FORGE: Place = {
  bed: [
    [0, noise({ seconds: PERIOD, hertz: 62, q: 1.5, grain: 7, shape: ARCH })],
    [-3, noise({ seconds: PERIOD, hertz: pitchOf('D', 3), q: 14, shape: ARCH })],
    [-2, flame(PERIOD, 480, ARCH)],
    [-23, noise({ seconds: PERIOD, hertz: 5200, q: 1.2, shape: ARCH })],
  ],
  strays: {
    hammers: {
      loudness: -35,
      room: 'hall',
      takes: 3,
      layers: (take) =>
        [
          [0, 0.62, 1.24],
          [0, 0.2, 0.9, 1.1],
          [0, 0.8],
        ][take].map((at, blow): Layer => [at, blow % 2 ? -5 : 0, muffled(knock(IRON, 620 + 130 * take, 0.5), 2200)]),
    },
    vent: {
      loudness: -36,
      room: 'chamber',
      takes: 2,
      layers: (take) => [
        [0, 0, steam(1.3 + 0.7 * take)],
        [0, -5, noise({ seconds: 1.4, hertz: [1500, 900], q: 2, shape: FADE })],
      ],
    },
    bellows: {
      loudness: -35,
      room: 'chamber',
      takes: 2,
      layers: [
        [0, 0, flame(2.4, [300, 420, 900, 350], BREATH)],
        [1.2, -3, rumble(1.4, 110)],
        [1.4, -6, embers(16, 1)],
      ],
    },
  },
  footstep: [
    [0, -4, thud(90, 0.11)],
    [0, 0, knock(STEEL, 190, 0.16, 0.65)],
    [0.055, -8, knock(STEEL, 320, 0.1, 0.7)],
    [0.01, -10, grit(0.22)],
    [0.02, -14, embers(6, 0.14)],
  ],
  score: {
    mode: ['D', 'Eb', 'Gb', 'G', 'A', 'Bb', 'C'],
    echo: 2.9,
    pad: { instrument: brass(SWELL, 18), octave: 2, chords: ['158', '269', '148', '479', '1358'] },
    lead: {
      instrument: brass(BLOWN, 12),
      octave: 3,
      calls: ['1-5-6--', '5-434--', '123-4--', '8-7-6--', '1-4-3--', '5-567--', '6-5-2--', '3-5-9--'],
      answers: ['3-2-1--', '4-321--', '7-6-5--', '2-g-1--', '9-7-8--', '6-4-5--'],
    },
    bass: {
      instrument: (hertz, seconds) => crushed(brass(BLAST, 22)(hertz, seconds), 2.5),
      octave: 2,
      phrases: ['1.1.121', '1-.1.32', '1.5.432', '2.2.1-.', '11.165.', '4.3.21.'],
    },
    alarm: {
      instrument: brass(BLAST, 14),
      over: (hertz, seconds) => fluttering(brass(SWELL, 4)(hertz, seconds), 13.3),
      octave: 3,
      phrases: ['5.55.56.55.565', '88.88.99.8.7.8', '1.51.61.51.432', '6.66.57.66.545'],
    },
    drums: {
      kit: {
        b: [0, together([1, thud(58, 0.3)], [0.9, knock(DRUMSKIN, 165, 0.3, 0.7)])],
        t: [-4, knock(IRON, pitchOf('D', 5), 0.45, 0.85)],
        r: [-10, knock(STEEL, 1300, 0.08)],
      },
      pulses: ['B.r.T.r.B.t.t.', 'B.b.T...B.rrT.', 'B.rrT.b.B.T.r.', 'B...TtB...T.rr', 'Bbr.T.r.b.B.T.'],
      fills: ['B.t.T.t.TtTtTT', 'BbBbT.rrBbT.T.', 'B.T.B.T.BrrTrr'],
    },
  },
};
