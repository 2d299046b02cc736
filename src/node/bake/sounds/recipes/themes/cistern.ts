import { shimmer } from '../../synth/drones';
import { bubble, bubbles } from '../../synth/liquids';
import { CLAY, CORD, GLASS, STONE } from '../../synth/materials';
import { knock, noise, thud } from '../../synth/sources';
import { fluttering } from '../../synth/treatments';
import { droplets, SWELL, splash, squelch } from '../parts';
import { ARCH, PERIOD, type Place } from './place';
import { type Instrument, together } from './score';

const rubbedGlass: Instrument = (pitch, seconds) => shimmer({ seconds, pitch, shape: SWELL }, 2, [0.1, 0.7, 0.2]);
const struckGlass: Instrument = (hertz) => knock(GLASS, hertz, 1.7, 0.5);
const pluck: Instrument = (hertz, seconds) => knock(CORD, hertz, 0.4 + seconds, 0.62);
const ripple: Instrument = (hertz) => knock(GLASS, hertz, 0.45, 0.7);

/** Water on every side. Glasses in the Dorian mode, and clay pots that rock in nine. */
export const CISTERN: Place = {
  bed: [
    [-4, noise({ seconds: PERIOD, hertz: 95, shape: ARCH })],
    [-4, noise({ seconds: PERIOD, hertz: 420, q: 1.4, grain: 14, shape: ARCH })],
    [-9, bubbles({ count: 420, seconds: PERIOD, pitches: [500, 2600], decay: 0.035, climb: 0.5, shape: ARCH })],
    [-24, noise({ seconds: PERIOD, hertz: 3400, q: 0.6, grain: 90, shape: ARCH })],
  ],
  strays: {
    drip: {
      loudness: -33,
      room: 'hall',
      takes: 4,
      layers: (take) => [
        [0, 0, bubble(760 * 1.25 ** take, 0.09)],
        [0, -14, noise({ seconds: 0.02, hertz: 4200 })],
        [0.16 + 0.07 * take, -11, bubble(1900 - 170 * take, 0.05)],
      ],
    },
    trickle: {
      loudness: -35,
      room: 'hall',
      takes: 2,
      layers: [[0, 0, bubbles({ count: 46, seconds: 1.7, pitches: [800, 3000], decay: 0.05, shape: SWELL })]],
    },
    lapping: {
      loudness: -36,
      room: 'chamber',
      takes: 2,
      layers: [
        [0, 0, noise({ seconds: 2, hertz: [300, 750, 380, 620, 280], q: 1.6, grain: 12, shape: SWELL })],
        [0.7, -8, droplets(7, 1)],
      ],
    },
  },
  footstep: [
    [0, -7, thud(95, 0.1)],
    [0, -3, knock(STONE, 260, 0.04, 0.6)],
    [0.005, 0, splash(0.2, 2100)],
    [0.06, -9, squelch(0.12, [900, 1900])],
    [0.07, -11, droplets(4, 0.2)],
  ],
  score: {
    mode: ['D', 'E', 'F', 'G', 'A', 'B', 'C'],
    echo: 4.8,
    pad: { instrument: rubbedGlass, octave: 3, chords: ['159', '468', '379', '257'] },
    lead: {
      instrument: struckGlass,
      octave: 4,
      calls: ['158..9...', '9.75.6...', '5..6.4...', '357..6...', '8.5..7...', '2.5.9....', '46.9.7...'],
      answers: ['6.4..5...', '532..1...', '9.7..8...', '4.g..1...', '8.65.....'],
    },
    bass: { instrument: pluck, octave: 2, phrases: ['1-51-58-5', '1-.5-.7-5', '4-84-86-4', '3-73-75-2', '1-15-46-5'] },
    alarm: {
      instrument: ripple,
      over: (hertz, seconds) => fluttering(rubbedGlass(hertz, seconds), 7.4),
      octave: 4,
      phrases: ['158158159159157157', '468468469469368368', '853853852852752752', '5.95.95.86.86.74.7'],
    },
    drums: {
      kit: {
        b: [0, together([1, bubble(105, 0.4, 0.5)], [0.8, knock(CLAY, 290, 0.16, 0.5)])],
        t: [-3, knock(CLAY, 440, 0.14, 0.7)],
        r: [-7, bubble(880, 0.08)],
      },
      pulses: ['B...r.T...r.b.T.r.', 'B.r.b.T.....B.r.t.', 'B...t.r.T.r.B...tr', 'B..rb.T.r.r.t.b.r.'],
      fills: ['B...r.T.t.t.TtrTtr', 'B.rrR.T.rrR.B.B.T.'],
    },
  },
};
