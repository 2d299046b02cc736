import type { ScoredTheme } from '../../../../../core/content/music';
import type { Layer, Recipes } from '../../recipe';
import { CISTERN } from './cistern';
import { CRYPT } from './crypt';
import { FORGE } from './forge';
import { PERIOD, type Place } from './place';
import { RUIN } from './ruin';
import { musicOf } from './score';

const PLACES: Record<ScoredTheme, Place> = { crypt: CRYPT, cistern: CISTERN, ruin: RUIN, forge: FORGE };

/** A sound with no beginning, on both sides. */
const endless = ([level, source]: Place['bed'][number]): Layer[] =>
  [0, 1, 2, 3].map((quarter) => [(quarter * PERIOD) / 4, level, source, quarter % 2 ? 0.8 : -0.8]);

function soundsOf(theme: ScoredTheme, { bed, strays, footstep, score }: Place): Recipes {
  return {
    [`footstep-${theme}`]: { loudness: -28, room: 'near', takes: 6, layers: footstep },
    [`bed-${theme}`]: { loudness: -39, room: 'hall', stereo: true, loop: PERIOD, layers: bed.flatMap(endless) },
    ...Object.fromEntries(
      Object.entries(strays).map(([name, recipe]) => [`stray-${name}-${theme}`, { kilobits: 32, ...recipe }]),
    ),
    ...musicOf(theme, score),
  };
}

export const THEME_SOUNDS: Recipes = Object.assign(
  {},
  ...Object.entries(PLACES).map(([theme, place]) => soundsOf(theme as ScoredTheme, place)),
);
