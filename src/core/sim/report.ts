import { WINDS, type Wind } from './direction';
import type { Point } from './grid';
import { type Pack, STOCKS } from './pack';
import type { State, Status } from './state';

export interface CreatureReport {
  at: Point;
  facing: Wind;
}

/** A state in the words of a level's `expect`, of `lockstep run --json` and of `window.lockstep`. */
export interface Report {
  status: Status;
  turn: number;
  player: Point;
  hearts: number;
  pack: Pack;
  /** These two cover the living creatures that have ids. */
  creatures: Record<string, CreatureReport>;
  wounds: Record<string, number>;
}

export const packOf = (state: State): Pack =>
  Object.fromEntries(STOCKS.map((stock) => [stock, state.count(stock)])) as Pack;

export function reportOf(state: State): Report {
  const { grid, level, bodies, status, turn, hearts } = state;
  const named = level.creatures
    .flatMap(({ id }, creature) => (id !== undefined && bodies.isPresent(creature) ? [{ id, creature }] : []))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const byId = <Value>(read: (creature: number) => Value): Record<string, Value> =>
    Object.fromEntries(named.map(({ id, creature }) => [id, read(creature)]));
  return {
    status,
    turn,
    player: grid.point(state.player),
    hearts,
    pack: packOf(state),
    creatures: byId((creature) => ({
      at: grid.point(bodies.placeOf(creature)),
      facing: WINDS[bodies.facingOf(creature)],
    })),
    wounds: byId((creature) => bodies.woundsOf(creature)),
  };
}
