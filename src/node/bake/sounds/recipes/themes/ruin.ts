import type { Layer } from '../../recipe';
import { CORD, DRUMSKIN, STONE, WOOD } from '../../synth/materials';
import type { Curve } from '../../synth/signal';
import { knock, noise, ratchet, thud } from '../../synth/sources';
import { fluttering } from '../../synth/treatments';
import { strings } from '../../synth/voices';
import { pipe } from '../../synth/winds';
import { PUFF, SWELL, splinters } from '../parts';
import { ARCH, PERIOD, type Place } from './place';
import { type Instrument, together } from './score';

const TONGUED = [0, 0.9, 1, 0.9, 0.9, 0.85, 0.8, 0.6, 0.3, 0];
const flute: Instrument = (pitch, seconds) =>
  pipe({ seconds: seconds + 0.1, pitch, shape: TONGUED, harmonics: [1, 0.3, 0.2, 0.05], breath: 0.16, vibrato: 0.009 });
const viol: Instrument = (hertz, seconds) =>
  strings({ seconds, pitches: [hertz], shape: SWELL, brightness: [500, 1500, 600] });
const lute: Instrument = (hertz, seconds) => knock(CORD, hertz, 0.5 + seconds, 0.85);

const chirp = (seconds: number, pitch: Curve) =>
  pipe({ seconds, pitch, shape: SWELL, harmonics: [1, 0.08], breath: 0.02 });
const SONGS: Layer[][] = [
  [0, 0.34, 0.68].flatMap((at): Layer[] => [
    [at, 0, chirp(0.1, [4300, 4100])],
    [at + 0.14, -3, chirp(0.13, [3100, 3000])],
  ]),
  [
    [0, -3, chirp(0.22, [2100, 2700, 2400])],
    [0.3, 0, chirp(0.16, [3100, 2300])],
    [0.55, -2, chirp(0.3, [2500, 1900, 2900, 3300])],
  ],
  [
    [0, -2, ratchet(chirp(0.05, [4800, 3300]), 0.8, [10, 17])],
    [0.88, 0, chirp(0.2, [2900, 4400, 2600])],
  ],
  [
    [0, 0, chirp(0.45, [3700, 3600, 2700])],
    [0.7, -3, chirp(0.4, [3500, 3400, 2600])],
  ],
  [
    [0, 0, chirp(0.12, [2400, 3900])],
    [0.25, -1, chirp(0.12, [2400, 4000])],
    [0.5, -3, fluttering(chirp(0.5, [3800, 3200]), 24)],
  ],
];
const leaves = (seconds: number, shape: Curve) => noise({ seconds, hertz: 3600, q: 0.6, grain: 60, shape });

/** Open sky, leaves and birds. A flute over viols in the Mixolydian mode, and a lute and tabor in a quick six. */
export const RUIN: Place = {
  bed: [
    [-7, noise({ seconds: PERIOD, hertz: 130, shape: ARCH })],
    [0, noise({ seconds: PERIOD, hertz: 520, q: 0.8, shape: ARCH })],
    [-9, leaves(PERIOD, ARCH)],
  ],
  strays: {
    bird: { loudness: -34, room: 'chamber', takes: SONGS.length, kilobits: 40, layers: (take) => SONGS[take] },
    gust: {
      loudness: -34,
      room: 'near',
      takes: 2,
      layers: (take) => [
        [0, 0, noise({ seconds: 3.3, hertz: take ? [380, 620, 900, 420] : [450, 820, 560, 340], q: 3, shape: SWELL })],
        [0.5, -4, leaves(2.7, SWELL)],
      ],
    },
    dove: {
      loudness: -37,
      room: 'chamber',
      takes: 2,
      layers: (take) =>
        [0.2, 0.5, 0.25].slice(take).map((seconds, coo) => [0.55 * coo, -coo, chirp(seconds, [470, 560, 520, 450])]),
    },
  },
  footstep: [
    [0, -3, thud(88, 0.11)],
    [0, -6, knock(STONE, 210, 0.03, 0.45)],
    [0.005, 0, noise({ seconds: 0.2, hertz: [2400, 3600], q: 0.6, grain: 260, shape: PUFF })],
    [0.03, -9, splinters(4, 0.14)],
    [0.09, -11, leaves(0.16, SWELL)],
  ],
  score: {
    mode: ['D', 'E', 'Gb', 'G', 'A', 'B', 'C'],
    echo: 2.4,
    pad: { instrument: viol, octave: 3, chords: ['158', 'g47', '146', 'e257', '1359'] },
    lead: {
      instrument: flute,
      octave: 4,
      calls: ['5-87--', '1-24--', '5656-4', '8-97--', '345-7-', '2--56-', '7-64--', '1-5-6-'],
      answers: ['4-21--', '7-65--', '2-g1--', '9-78--', '5431--', '6-45--'],
    },
    bass: { instrument: lute, octave: 2, phrases: ['1-58-5', '1-17-5', 'g-47-4', '1-5-7-', '4-85-2', '185175'] },
    alarm: {
      instrument: lute,
      over: (hertz, seconds) => fluttering(flute(hertz, seconds), 14),
      octave: 3,
      phrases: ['858858757757', '545745845745', '878578478578', '4.74.75.85.9'],
    },
    drums: {
      kit: {
        b: [0, together([0.8, thud(90, 0.2)], [1, knock(DRUMSKIN, 196, 0.3, 0.6)])],
        t: [-3, knock(WOOD, 520, 0.09, 0.75)],
        r: [-7, noise({ seconds: 0.09, hertz: 4200, grain: 400, shape: PUFF })],
      },
      pulses: ['B.r.t.B.rrT.', 'B.rrb.T.r.r.', 'B..rT.b.Br.t', 'B.t.B.t.B.rr', 'Br.rt.B.t.r.'],
      fills: ['B.r.tbBbTtTT', 'BbbTttB.B.T.', 'B.ttT.rrRrB.'],
    },
  },
};
