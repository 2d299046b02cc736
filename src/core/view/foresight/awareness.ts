import { wholeOf } from '../../sim/level';
import type { State } from '../../sim/state';
import type { CellMap } from '../cell-map';
import type { Knowledge } from '../knowledge';
import { centreOf, distance } from '../places';
import type { Harm } from './harm';

/** Foresight names and draws only what the map shows. It warns of the rest, but never says what or where that is. */
export class Awareness {
  constructor(
    private readonly state: State,
    readonly cells: CellMap,
    private readonly knowledge: Knowledge,
  ) {}

  /** It is perceived now, or still sleeps where it was seen. One unborn is known by its parent. */
  ofCreature(creature: number): boolean {
    const { level, grid, bodies } = this.state;
    const body = bodies.isPresent(creature) ? creature : creature - level.creatures[creature].ordinal;
    if (!bodies.isPresent(body)) return false;
    if (this.knowledge.present.has(body)) return true;
    const seen = this.knowledge.creatures.get(body);
    if (!seen || !bodies.isAsleep(wholeOf(level, body))) return false;
    return distance(seen, centreOf(grid, bodies.placeOf(body), level.creatures[body].size)) === 0;
  }

  /** Every bomb is the player's own. */
  ofHarm({ cause, creature, from }: Harm): boolean {
    return creature === undefined ? cause === 'blast' || this.cells.isSeen(from) : this.ofCreature(creature);
  }
}
