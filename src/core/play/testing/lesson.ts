import type { Level } from '../../sim/level';
import { begin } from '../../sim/step';
import { Search } from '../../solver/search';
import { isHopeless } from './prospects';
import type { Replay } from './replay';

/** What a level of the campaign claims. `needs` and `hinders` take the names that `lacking` does. */
interface Lesson {
  /** Those of its `featuresOf` that no earlier level has. */
  readonly teaches?: readonly string[];
  /** Without any one of these it cannot be won. */
  readonly needs?: readonly string[];
  /** Without any one of these it is won in two thirds of par or less. */
  readonly hinders?: readonly string[];
  /** Whatever else must be true of the level or its solution. */
  readonly shows?: (play: Replay) => void;
}

export interface Chapter {
  readonly theme: string;
  /** By the name of the level's file. */
  readonly lessons: Readonly<Record<string, Lesson>>;
}

export const NEVER = Number.POSITIVE_INFINITY;
const MOST_STEPS = 2_000_000;

/** The fewest turns that win with no heart lost, or `NEVER`. A search that does not finish proves nothing, and throws. */
export function fewestTurns(level: Level): number {
  if (isHopeless(level)) return NEVER;
  const verdict = new Search(begin(level)).run(MOST_STEPS);
  if (!verdict || verdict.status === 'unknown') throw new Error(`the search of ${level.setting.name} did not finish`);
  return verdict.status === 'solved' ? verdict.moves.length : NEVER;
}
