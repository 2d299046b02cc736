import { COMPASS, type CompassWord } from './direction';
import type { Point } from './grid';
import type { State, Status } from './state';

export interface CreatureReport {
  at: Point;
  facing: CompassWord;
}

/** A state in the words of a level's `expect`, of `lockstep run --json` and of `window.lockstep`. */
export interface Report {
  status: Status;
  turn: number;
  player: Point;
  hearts: number;
  creatures: Record<string, CreatureReport>;
}

export function reportOf(state: State): Report {
  const { grid, level, status, turn, hearts } = state;
  const named = level.creatures.flatMap(({ id }, creature): [string, CreatureReport][] =>
    id === undefined
      ? []
      : [[id, { at: grid.point(state.placeOf(creature)), facing: COMPASS[state.facingOf(creature)] }]],
  );
  named.sort(([a], [b]) => (a < b ? -1 : 1));
  return { status, turn, player: grid.point(state.player), hearts, creatures: Object.fromEntries(named) };
}
