import { wholeOf } from '../../sim/level';
import type { State } from '../../sim/state';
import type { CellMap } from '../cell-map';
import { SIGHT_RADIUS } from '../sight';
import type { Harm } from './harm';

/** What the player can know of the present. Foresight warns of the rest, but never names it or shows where it is. */
export class Awareness {
  constructor(
    private readonly state: State,
    readonly cells: CellMap,
  ) {}

  /** A waking creature is heard through walls, and a sleeper must have been seen. One unborn is known by its parent. */
  ofCreature(creature: number): boolean {
    const { level, grid, bodies, player } = this.state;
    const body = bodies.isPresent(creature) ? creature : creature - level.creatures[creature].ordinal;
    if (!bodies.isPresent(body)) return false;
    if (grid.gap(player, bodies.placeOf(body), level.creatures[body].size) > SIGHT_RADIUS) return false;
    const whole = wholeOf(level, body);
    return !bodies.isAsleep(whole) || bodies.cellsOf(whole).some((cell) => this.cells.isSeen(cell));
  }

  /** Every bomb is the player's own. */
  ofHarm({ cause, creature, from }: Harm): boolean {
    return creature === undefined ? cause === 'blast' || this.cells.isSeen(from) : this.ofCreature(creature);
  }
}
