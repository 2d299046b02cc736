import type { State } from '../sim/state';
import { CRATE, EXIT } from '../sim/tile';
import { Hunt } from './hunt';
import { KeyRun } from './key-run';
import { cellsWith } from './landmarks';
import { type Moves, singleCommands } from './moves';
import { MOST_CRATES, PlatesTarget } from './plates-target';
import { isOnlyCrates, Pushes } from './pushes';
import { RelaxedMap } from './relaxed-map';
import { isWon, type Target } from './target';

/** What a search is for, and how it moves. */
export interface Plan {
  readonly target: Target;
  readonly moves: Moves;
}

/** The most cells, over all plates, for which pushes are counted. */
const MOST_COUNTS = 8_000_000;

/** The plan for winning the level. */
export function planToWin(state: State): Plan {
  const { level, grid } = state;
  if (level.goal !== 'plates') return planToLeave(state);
  const crates = cellsWith(state, CRATE).length;
  const isSmall =
    Math.max(crates, level.plates.length) <= MOST_CRATES && level.plates.length * grid.cellCount <= MOST_COUNTS;
  if (!isSmall) return { target: { isMet: isWon, estimate: () => 0 }, moves: singleCommands() };
  const target = new PlatesTarget(state, crates);
  // A level that starts with every plate covered is won by any turn at all.
  const needsPush = isOnlyCrates(level) && target.estimate(state) > 0;
  return { target, moves: needsPush ? new Pushes(level, target.isLive) : singleCommands() };
}

function planToLeave(state: State): Plan {
  const { goal, doors } = state.level;
  const exits = cellsWith(state, EXIT);
  const walks = new RelaxedMap(state).walksTo(exits);
  const keyRun = doors.some(({ locked }) => locked) ? new KeyRun(state, exits) : undefined;
  const hunt = goal === 'clear' ? new Hunt(state) : undefined;
  const hunch = (now: State, estimate: number): number => {
    const toExit = keyRun?.hunch(now, estimate) ?? estimate;
    return hunt?.hunch(now, toExit) ?? toExit;
  };
  return { target: { isMet: isWon, estimate: ({ player }) => walks[player], hunch }, moves: singleCommands() };
}
