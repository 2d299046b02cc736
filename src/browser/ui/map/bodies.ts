import { degreesOf } from '../../../core/sim/direction';
import { wholeOf } from '../../../core/sim/level';
import { centreOf } from '../../../core/view/places';
import type { Position } from '../../../core/view/sight';
import type { View } from '../../../core/view/view';
import { type Body, markingOf } from './creature-symbols';
import { type MapWindow, overlaps } from './window';

export interface BodyOnMap extends Body, Position {
  /** The offset to the part that it hangs on. */
  readonly link?: Position;
  /** The centres of those cells of a large body that are out of sight. */
  readonly unseen: readonly Position[];
  /** It is shown where it was last seen. */
  readonly isRemembered: boolean;
}

/** The living creatures and parts in a window: those perceived as they are posed, and the rest as they were. */
export function bodiesOn({ figures, knowledge, level }: View, window: MapWindow): BodyOnMap[] {
  const posed = new Map(figures.filter(({ isDead }) => !isDead).map((figure) => [figure.creature, figure]));
  const placeOf = (creature: number): Position | undefined =>
    knowledge.present.has(creature) ? posed.get(creature) : knowledge.creatures.get(creature);
  return [...knowledge.creatures]
    .filter(([creature, stance]) => overlaps(window, stance, level.creatures[creature].size + 4))
    .sort(([a], [b]) => a - b)
    .map(([creature, stance]) => {
      const { kind, mover, parts, size } = level.creatures[creature];
      const isRemembered = !knowledge.present.has(creature);
      const { x, y } = placeOf(creature) ?? stance;
      const yaw = Math.round((isRemembered ? undefined : posed.get(creature))?.yaw ?? degreesOf(stance.facing));
      // A part that moves by itself hangs on its whole; the rest form a chain.
      const holder = kind.part && placeOf(mover ? wholeOf(level, creature) : creature - 1);
      const isLarge = kind.part !== 'ghost' && (size > 1 || parts > 0 || kind.part !== undefined);
      const cells = isLarge && !isRemembered ? knowledge.cellsUnder(creature, stance) : [];
      const unseen = cells
        .filter((cell) => !knowledge.isInSight(cell))
        .map((cell) => centreOf(level.grid, cell))
        .map((cell) => ({ x: cell.x + x - stance.x, y: cell.y + y - stance.y }));
      const link = holder && { x: holder.x - x, y: holder.y - y };
      return { ...markingOf(kind), x, y, yaw, size, isAsleep: stance.isAsleep, link, unseen, isRemembered };
    });
}
