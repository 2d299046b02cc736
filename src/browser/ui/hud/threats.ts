import { nameOfWhole } from '../../../core/play/faced';
import { type Direction, eighthsOf, type Heading, reverse } from '../../../core/sim/direction';
import type { State } from '../../../core/sim/state';
import type { Mark } from '../../../core/view/marks';

/** What will cost a heart if the player stays. */
export interface Threat {
  readonly name: string;
  readonly deed: 'strikes' | 'fires' | 'explodes';
  /** Eighths clockwise from the way that the player faces; none for what lies at their feet. */
  readonly side?: number;
  /** The waits until it does. */
  readonly turns: number;
}

/** The soonest come first. */
export function threatsIn(state: State, marks: readonly Mark[], facing: Direction): Threat[] {
  const { level, grid, player, fuses } = state;
  const sideOf = (heading: Heading): number => (eighthsOf(heading) - eighthsOf(facing)) & 7;
  const threatOf = ({ kind, creature, direction, countdown: turns = 1 }: Mark): Threat => {
    if (creature === undefined) {
      const bomb = fuses.get(turns - 1);
      const side = bomb === player ? undefined : sideOf(grid.toward(player, bomb));
      return { name: 'bomb', deed: 'explodes', side, turns };
    }
    const isShot = kind === 'blast' && level.creatures[creature].parts === 0;
    const side = sideOf(reverse(direction));
    return { name: nameOfWhole(level, creature), deed: isShot ? 'fires' : 'strikes', side, turns };
  };
  const isOnPlayer = ({ x, y }: Mark): boolean => grid.cell(Math.floor(x), Math.floor(y)) === player;
  return marks
    .filter((mark) => mark.kind === 'strike' || (mark.kind === 'blast' && isOnPlayer(mark)))
    .map(threatOf)
    .sort((a, b) => a.turns - b.turns);
}
