import { CHIME, DRUMSKIN, WOOD } from '../../synth/materials';
import { clatter, knock, noise } from '../../synth/sources';
import { sung } from '../../synth/treatments';
import { strings } from '../../synth/voices';
import { boot, FADE, flame, grit, pebbles, pitchOf, SWELL } from '../parts';
import { ARCH, PERIOD, type Place } from './place';
import { type Instrument, together } from './score';

const choir: Instrument = (hertz, seconds) =>
  sung(strings({ seconds, pitches: [hertz], shape: SWELL, brightness: [700, 1600, 600] }), [
    [330, 480, 350],
    820,
    2400,
  ]);
const bell: Instrument = (hertz) => knock(CHIME, hertz, 2, 0.75);
const bow: Instrument = (hertz, seconds) =>
  strings({ seconds: seconds + 0.12, pitches: [hertz, 2 * hertz], shape: FADE, brightness: [1900, 500] });
const shiver: Instrument = (hertz, seconds) =>
  strings({ seconds, pitches: [hertz], shape: SWELL, brightness: 2800, tremolo: 11 });

/** Dry air and torches. A choir and hand bells in the Phrygian mode, and a funeral drum in four. */
export const CRYPT: Place = {
  bed: [
    [-2, noise({ seconds: PERIOD, hertz: 75, shape: ARCH })],
    [-4, flame(PERIOD, 300, ARCH)],
    [-27, noise({ seconds: PERIOD, hertz: 2600, q: 0.5, grain: 40, shape: ARCH })],
    [2, clatter({ material: WOOD, count: 36, seconds: PERIOD, pitches: [900, 4200], decay: 0.007, shape: ARCH })],
  ],
  strays: {
    draught: {
      loudness: -36,
      room: 'hall',
      takes: 2,
      layers: (take) => [
        [0, 0, noise({ seconds: 3, hertz: take ? [520, 640, 450] : [340, 470, 410, 300], q: 10, shape: SWELL })],
        [0.3, -14, noise({ seconds: 2.4, hertz: [1400, 2200, 1200], shape: SWELL })],
      ],
    },
    drip: {
      loudness: -38,
      room: 'hall',
      takes: 3,
      layers: (take) => [[0, 0, knock(CHIME, 1170 + 190 * take, 0.07, 0.5)]],
    },
    dust: {
      loudness: -39,
      room: 'chamber',
      takes: 3,
      layers: [
        [0, -6, noise({ seconds: 1.3, hertz: [4200, 3200], grain: 300, shape: FADE })],
        [0.2, 0, pebbles(7, 0.8)],
        [0.5, -9, grit(0.6)],
      ],
    },
  },
  footstep: [...boot(240), [0.03, -24, pebbles(3, 0.12)]],
  score: {
    mode: ['D', 'Eb', 'F', 'G', 'A', 'Bb', 'C'],
    echo: 3.6,
    pad: { instrument: choir, octave: 3, chords: ['e135', 'f146', 'g247', 'f136'] },
    lead: {
      instrument: bell,
      octave: 4,
      calls: ['5..3.4..', '1.2.4...', '8..7.6..', '5.65.3..', '3.4.6...', '1..5.4..', '43.2....'],
      answers: ['3.2.1...', '4..21...', '7.6.5...', 'g.2.1...', '64.5....'],
    },
    bass: { instrument: bow, octave: 2, phrases: ['1.1.1.2-', '1..1.13-', '1.11.32-', '4.4.3.2-', '1.5.1.65'] },
    alarm: {
      instrument: bow,
      over: shiver,
      octave: 3,
      phrases: ['1121121131131122', '5565565545545566', '8878868858868877', '1.511.611.511.43'],
    },
    drums: {
      kit: {
        b: [
          0,
          together([1, knock(DRUMSKIN, pitchOf('D', 2), 0.5, 0.5)], [0.7, knock(DRUMSKIN, pitchOf('D', 3), 0.3, 0.6)]),
        ],
        t: [-3, knock(DRUMSKIN, pitchOf('A', 3), 0.22, 0.65)],
        r: [-8, knock(WOOD, 780, 0.05)],
      },
      pulses: ['Bb..T...Bb..T..r', 'Bb..T..bB...T.r.', 'B..bT...Bb.rT...', 'Bb.rT.r.B..bT.t.'],
      fills: ['Bb..T.t.BtTtT.TT', 'B.ttT.ttB.rrTtB.'],
    },
  },
};
