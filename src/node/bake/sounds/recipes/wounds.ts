import type { Layer, Recipes } from '../recipe';
import { IRON, STEEL } from '../synth/materials';
import { knock, noise, thud } from '../synth/sources';
import { crushed } from '../synth/treatments';
import { throat } from '../synth/voices';
import { crack, FADE, flame, mail, SWELL, squelch, whoosh } from './parts';

const grunt = (seconds: number, pitch: number) =>
  throat({ seconds, pitch: [pitch, 110], formants: [620, 1150, 2500], shape: SWELL, rasp: 0.4, breath: 0.45 });

/** The player's side of any blow that lands. */
export const WOUND: Layer[] = [
  [0, -1, thud(72, 0.3)],
  [0, -3, crack(1900)],
  [0.07, -10, grunt(0.22, 165)],
];

/** The weapon's side of any blow that bites. */
export const BITE: Layer[] = [
  [0, -1, thud(66, 0.24)],
  [0, -4, crushed(noise({ seconds: 0.16, hertz: [900, 260], q: 0.7 }), 4)],
  [0, -5, crack(3400)],
];

export const WOUNDS: Recipes = {
  harm: { loudness: -17, room: 'near', layers: [...WOUND, [0.02, -12, mail(8, 0.18)], [0.1, -7, grunt(0.32, 200)]] },
  'harm-spikes': {
    loudness: -18,
    room: 'near',
    layers: [...WOUND, [0, -4, squelch(0.16, [2200, 800])], [0.06, -6, grunt(0.26, 250)]],
  },
  'harm-blast': {
    loudness: -17,
    room: 'near',
    layers: [
      ...WOUND,
      [0, -5, flame(0.5, [1400, 400], FADE)],
      // The ears ring.
      [0.1, -19, noise({ seconds: 1.3, hertz: 3900, q: 90, shape: FADE })],
    ],
  },
  'harm-hook': {
    loudness: -15,
    room: 'chamber',
    layers: [
      ...WOUND,
      [0, -2, knock(STEEL, 1150, 0.9, 1)],
      [0, -3, knock(IRON, 150, 0.5)],
      [0.02, -3, squelch(0.3, [700, 2400])],
      [0.04, -9, whoosh(0.2, [3000, 700])],
    ],
  },
};
