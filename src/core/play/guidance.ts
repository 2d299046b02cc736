import type { Command } from '../sim/command';
import type { Cell, Grid } from '../sim/grid';
import { hashState } from '../sim/hash';
import { copyOf, step } from '../sim/step';
import { type AdviceBudget, advising, type Predicament, type Way } from '../solver/advice';
import type { Work } from '../solver/work';
import { type Mark, markAt } from '../view/marks';
import type { History } from './history';

/** One command of a winning way, with the player's cell and the state's hash before it. */
export interface Leg {
  readonly command: Command;
  readonly from: Cell;
  readonly hash: string;
}

export interface Route extends Omit<Way, 'moves'> {
  readonly status: 'winnable';
  readonly legs: readonly Leg[];
}

/** Advice in the form that the game shows. */
export type Guidance =
  | Route
  | { readonly status: 'undo'; readonly turns: number; readonly isFewest: boolean }
  | { readonly status: 'hopeless' | 'unknown' };

/** Enough for any puzzle, and little enough to copy to a worker within a frame. */
const MOST_UNDOS = 255;

export function predicamentOf({ state, entries, cursor }: History): Omit<Predicament, 'level'> {
  const recent = entries.slice(Math.max(0, cursor - Math.min(state.turn, MOST_UNDOS)), cursor);
  return { words: state.words, deltas: recent.map(({ delta }) => delta) };
}

export function* guiding(game: Predicament, budget: AdviceBudget): Work<Guidance> {
  const advice = yield* advising(game, budget);
  if (advice.status !== 'winnable') return advice;
  const { moves, ...qualities } = advice.way;
  const state = copyOf(game);
  const legs: Leg[] = [];
  for (const command of moves) {
    legs.push({ command, from: state.player, hash: hashState(state) });
    step(state, command);
    yield legs.length;
  }
  return { status: 'winnable', legs, ...qualities };
}

export const legMarks = (grid: Grid, legs: readonly Leg[]): Mark[] =>
  legs.map(({ command, from }) =>
    command.verb === 'step'
      ? markAt({ grid }, 'way', grid.next(from, command.direction), command.direction)
      : markAt({ grid }, 'deed', from),
  );
