import type { Command } from '../sim/command';
import type { Level } from '../sim/level';
import { type Delta, flipWords } from '../sim/memory';
import type { Verdict } from './search';
import { searching } from './searching';
import type { Work } from './work';

/** A game in progress, as plain data but for the level. */
export interface Predicament {
  readonly level: Level;
  readonly words: Int32Array;
  /** One for each turn since the start or the last restart, oldest first. */
  readonly deltas: readonly Delta[];
}

export interface Way {
  readonly moves: readonly Command[];
  readonly optimal: boolean;
  /** Whether hearts must be paid. `perhaps`: this way may cost some, and a clean one was neither found nor ruled out. */
  readonly harm: 'none' | 'needed' | 'perhaps';
}

export type Advice =
  | { readonly status: 'winnable'; readonly way: Way }
  /** No win remains, but one did so many turns ago. Unless `isFewest`, fewer might do. */
  | { readonly status: 'undo'; readonly turns: number; readonly isFewest: boolean; readonly way: Way }
  /** No win remains, and none was found by undoing. */
  | { readonly status: 'hopeless' }
  | { readonly status: 'unknown' };

export interface AdviceBudget {
  /** For each search. There are at most three, and four more for each doubling of the turns to undo. */
  readonly maxSteps: number;
  readonly maxBytes?: number;
  /** For the search that shortens a way already found. By default, `maxSteps`. */
  readonly maxShorteningSteps?: number;
}

/** Whether the game can still be won and how, or else how far to undo. It changes nothing that it is given. */
export function* advising(game: Predicament, budget: AdviceBudget): Work<Advice> {
  const found = yield* anyWay(game, 0, budget);
  if (found === 'unknown') return { status: 'unknown' };
  if (found === 'unsolvable') return yield* undoing(game, budget);
  return { status: 'winnable', way: yield* shortened(game, 0, found, budget) };
}

/** Every position before a winnable one is winnable, so it strides back, doubling, and then halves the gap. */
function* undoing(game: Predicament, budget: AdviceBudget): Work<Advice> {
  let [tooFew, ruledOut] = [0, 0];
  let best: { turns: number; way: Way } | undefined;
  while (best ? best.turns - tooFew > 1 : tooFew < game.deltas.length) {
    const turns: number = best ? (tooFew + best.turns) >> 1 : Math.min(game.deltas.length, 2 * tooFew + 1);
    const way: Finding = yield* anyWay(game, turns, budget);
    if (typeof way === 'string') tooFew = turns;
    else best = { turns, way };
    if (way === 'unsolvable') ruledOut = turns;
  }
  if (!best) return { status: 'hopeless' };
  const way = yield* shortened(game, best.turns, best.way, budget);
  return { status: 'undo', turns: best.turns, isFewest: ruledOut === best.turns - 1, way };
}

type Finding = Way | Exclude<Verdict['status'], 'solved'>;

function* anyWay(game: Predicament, undone: number, budget: AdviceBudget): Work<Finding> {
  const from = positionOf(game, undone);
  const clean = yield* searching(from, { ...budget, isFast: true });
  if (clean.status === 'solved') return { moves: clean.moves, optimal: false, harm: 'none' };
  // With one heart, every hurt is the last.
  if (game.level.hearts === 1) return clean.status;
  const costly = yield* searching(from, { ...budget, isFast: true, mayBeHurt: true });
  if (costly.status !== 'solved') return costly.status;
  return { moves: costly.moves, optimal: false, harm: clean.status === 'unsolvable' ? 'needed' : 'perhaps' };
}

function* shortened(game: Predicament, undone: number, way: Way, budget: AdviceBudget): Work<Way> {
  const { maxShorteningSteps: maxSteps = budget.maxSteps } = budget;
  if (maxSteps === 0) return way;
  const exact = yield* searching(positionOf(game, undone), { ...budget, maxSteps, mayBeHurt: way.harm !== 'none' });
  return exact.status === 'solved' ? { ...way, moves: exact.moves, optimal: true } : way;
}

function positionOf({ level, words: present, deltas }: Predicament, undone: number) {
  const words = present.slice();
  for (const delta of deltas.slice(deltas.length - undone)) flipWords(words, delta);
  return { level, words };
}
