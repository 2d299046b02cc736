import type { Command } from '../sim/command';
import { costsHeart } from '../sim/events';
import type { Cell, Grid } from '../sim/grid';
import { hashState } from '../sim/hash';
import { begin, copyOf, step, wasRefused } from '../sim/step';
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

/** The rest of a level's own solution, if the game has kept to it and it wins. */
function restOf(solution: readonly Command[], game: Predicament): Way | undefined {
  const present = copyOf(game);
  const state = begin(game.level);
  for (const command of solution.slice(0, present.turn)) step(state, command);
  if (state.deltaTo(present).length > 0) return undefined;
  const moves: Command[] = [];
  let isClean = true;
  for (const command of solution.slice(present.turn)) {
    const turn = step(state, command);
    if (!wasRefused(turn)) moves.push(command);
    isClean &&= !turn.events.some(costsHeart);
  }
  return state.status === 'won' ? { moves, optimal: false, harm: isClean ? 'none' : 'perhaps' } : undefined;
}

export function* guiding(game: Predicament, budget: AdviceBudget, solution?: readonly Command[]): Work<Guidance> {
  const way = solution && restOf(solution, game);
  const advice = way ? { status: 'winnable' as const, way } : yield* advising(game, budget);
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
