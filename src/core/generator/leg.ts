import { litBombs } from '../sim/clocks';
import type { Command, Verb } from '../sim/command';
import { isThrown } from '../sim/doors';
import type { Cell } from '../sim/grid';
import type { State } from '../sim/state';
import { WALL } from '../sim/tile';
import { singleCommands } from '../solver/moves';
import { Search } from '../solver/search';
import { HOPELESS, type Target } from '../solver/target';
import { type Box, holds } from './room';

/** One room's share of a solution, in the cells of the level on which it is sought. */
export interface Leg {
  /** The player stays within this. */
  readonly box: Box;
  readonly goal: Cell;
  /** Items to be picked up on the way. */
  readonly prizes: readonly Cell[];
  /** Weapons besides the sword that may be used. */
  readonly arms: readonly (Verb | undefined)[];
}

/** The turns that searches have played. All the generator's bounds are counted in these, never by a clock. */
export interface Effort {
  steps: number;
}

interface Errand {
  readonly at: Cell;
  isDone(state: State): boolean;
}

const PLAIN_VERBS: readonly Command['verb'][] = ['step', 'use', 'sword', 'wait'];
/** What an errand that is still to do adds to an estimate, besides its walk. */
const ERRAND_WEIGHT = 8;

/** Searches for a way along a leg that costs no heart, for at most so many steps. */
export function searchLeg(from: State, leg: Leg, steps: number, effort: Effort): Command[] | undefined {
  const moves = singleCommands(({ verb }) => PLAIN_VERBS.includes(verb) || leg.arms.includes(verb as Verb));
  const search = new Search(from, { isFast: true, plan: (state) => ({ target: targetOf(state, leg), moves }) });
  const verdict = search.run(steps);
  effort.steps += search.tally.steps;
  return verdict?.status === 'solved' ? verdict.moves : undefined;
}

/** Its estimate is a guide for the fast search, and may be too high: the walk by way of each prize and trigger. */
function targetOf({ level, grid }: State, { box, goal, prizes }: Leg): Target {
  const isInside = (cell: Cell) => holds(box, grid.x(cell), grid.y(cell));
  const walk = (a: Cell, b: Cell) => Math.abs(grid.x(a) - grid.x(b)) + Math.abs(grid.y(a) - grid.y(b));
  const fetches = prizes.map(
    (at): Errand => ({ at, isDone: ({ taken }) => taken.get(level.itemAt.get(at) as number) === 1 }),
  );
  const errands = [
    ...level.levers.map((lever): Errand => ({ at: lever.at, isDone: (state) => isThrown(state, lever) })),
    ...level.buttons.map(({ at }, button): Errand => ({ at, isDone: ({ timers }) => timers.get(button) > 0 })),
    ...level.plates.map(
      ({ at }, plate): Errand => ({ at, isDone: ({ plates, player }) => plates.get(plate) === 1 && player !== at }),
    ),
    ...fetches,
  ].filter(({ at }) => isInside(at));
  return {
    isMet: (state) => state.player === goal && fetches.every(({ isDone }) => isDone(state)),
    estimate(state) {
      if (!isInside(state.player)) return HOPELESS;
      const bomb = litBombs(state).at(0)?.at;
      // A bomb is only ever for the wall that bars the way on.
      if (bomb && grid.gap(bomb, goal) > 1) return HOPELESS;
      let [at, total] = [state.player, state.tiles[goal] & WALL && !bomb ? ERRAND_WEIGHT : 0];
      for (const errand of errands) {
        if (errand.isDone(state)) continue;
        total += walk(at, errand.at) + ERRAND_WEIGHT;
        at = errand.at;
      }
      return 2 * (total + walk(at, goal));
    },
  };
}
