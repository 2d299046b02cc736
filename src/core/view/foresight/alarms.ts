import { type Direction, isWithinView } from '../../sim/direction';
import { wholeOf } from '../../sim/level';
import type { State } from '../../sim/state';
import { type Cue, cueAt } from '../cue';
import { centreOf } from '../places';
import type { Harm } from './harm';

/** A sound for each coming blow whose source is out of view. */
export const alarmsOf = ({ grid, level, player }: State, harms: readonly Harm[], facing: Direction): Cue[] =>
  harms
    .filter(({ from }) => from === player || !isWithinView(facing, grid.toward(player, from)))
    .map(({ from, creature }) => {
      const kind = creature === undefined ? undefined : level.creatures[wholeOf(level, creature)].kind;
      return cueAt('threat', centreOf(grid, from), kind && { subject: kind.name, guise: kind.guise });
    });
