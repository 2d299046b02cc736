import { type Command, WAIT } from '../../sim/command';
import { DIRECTIONS, type Direction } from '../../sim/direction';
import type { State } from '../../sim/state';
import { type Mark, markAt } from '../marks';
import type { Forecast } from './forecast';

/** A mark wherever a step, or the wait, is not known to be harmless. */
export function costMarks(state: State, facing: Direction, forecast: (command: Command) => Forecast): Mark[] {
  const { grid, player } = state;
  const steps = DIRECTIONS.map((way) => [{ verb: 'step', direction: way }, grid.next(player, way), way] as const);
  return [[WAIT, player, facing] as const, ...steps].flatMap(([command, cell, direction]) => {
    const { verdict } = forecast(command);
    return verdict === 'safe' || verdict === 'refused' ? [] : [markAt(state, verdict, cell, direction)];
  });
}
