import type { Layer, Recipe } from '../../recipe';
import type { Source } from '../../synth/signal';
import type { Score } from './score';

/** All that is heard in one theme alone. */
export interface Place {
  /** The layers of its endless tone. Nothing in them may stand out, or the ear would learn the loop. */
  readonly bed: readonly (readonly [level: number, source: Source])[];
  /** What is heard now and then, from somewhere. None may pass for a creature or a mechanism. */
  readonly strays: Readonly<Record<string, Recipe>>;
  /** A step on its plain floor. */
  readonly footstep: readonly Layer[];
  readonly score: Score;
}

/** The length of a bed: a whole number of MP3 frames, so that both ends of the loop are coded alike. */
export const PERIOD = 9;
/** The shape of each source of a bed. Two of these, half their length apart, sum to an even power. */
export const ARCH = Array.from({ length: 17 }, (_, point) => Math.sin((Math.PI * point) / 16));
