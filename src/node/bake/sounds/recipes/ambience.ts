import type { Layer, Recipes } from '../recipe';
import { CHIME, WOOD } from '../synth/materials';
import type { Source } from '../synth/signal';
import { clatter, knock, noise } from '../synth/sources';
import { flame, pebbles, SWELL } from './parts';

/** A whole number of MP3 frames, so that both ends of the loop are coded alike. */
const PERIOD = 12.6;
/** Two of these, half their length apart, sum to an even power. */
const ARCH = Array.from({ length: 17 }, (_, point) => Math.sin((Math.PI * point) / 16));

/** A sound with no beginning, on both sides. The source must be an arch as long as the period. */
const endless = (level: number, source: Source): Layer[] =>
  [0, 1, 2, 3].map((quarter) => [(quarter * PERIOD) / 4, level, source, quarter % 2 ? 0.8 : -0.8]);

const crackle = (count: number) =>
  clatter({ material: WOOD, count, seconds: PERIOD, pitches: [900, 4200], decay: 0.007, shape: ARCH });
const drip = (pitch: number) => knock(CHIME, pitch, 0.07, 0.5);

export const AMBIENCE: Recipes = {
  'room-tone': {
    loudness: -38,
    room: 'hall',
    stereo: true,
    loop: PERIOD,
    layers: [
      ...endless(-2, noise({ seconds: PERIOD, hertz: 75, shape: ARCH })),
      ...endless(-4, flame(PERIOD, 300, ARCH)),
      ...endless(-27, noise({ seconds: PERIOD, hertz: 2600, q: 0.5, grain: 40, shape: ARCH })),
      ...endless(5, crackle(36)),
      [1, -11, noise({ seconds: 6, hertz: [340, 470, 410, 300], q: 9, shape: SWELL }), -0.6],
      [7, -13, noise({ seconds: 5, hertz: [520, 640, 450], q: 11, shape: SWELL }), 0.6],
      [2.9, -7, drip(1480), 0.7],
      [8.3, -10, drip(1170), -0.5],
      [10.6, -21, pebbles(6, 0.5), 0.4],
    ],
  },
};
