import type { Proceedings } from './proceedings';
import type { State } from './state';
import { CRATE, EXIT } from './tile';

/** Whether standing on an exit would win. */
export const isExitOpen = ({ level, bodies }: State): boolean =>
  level.goal === 'exit' || (level.goal === 'clear' && bodies.census.foes === 0);

/** Ends the game if its goal is met, and returns whether it did. */
export function checkGoal({ state, events }: Proceedings): boolean {
  const { level, tiles } = state;
  const isMet =
    level.goal === 'plates'
      ? level.plates.every(({ at }) => tiles[at] & CRATE)
      : (tiles[state.player] & EXIT) !== 0 && isExitOpen(state);
  if (!isMet || state.status !== 'playing') return false;
  state.status = 'won';
  events.push({ kind: 'won' });
  return true;
}
