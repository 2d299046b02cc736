import type { Direction } from '../../sim/direction';
import { isDoorOpen } from '../../sim/doors';
import { barrierOf, edgeKey, type Trigger } from '../../sim/level';
import type { State } from '../../sim/state';
import { PIT } from '../../sim/tile';
import { isClear } from '../../sim/ways';
import type { Mark } from '../marks';
import { centreOf, middleOf, placeOf } from '../places';
import type { Position } from '../sight';

/** From a lever, a button or a plate to one thing that it works. */
export interface Wire {
  readonly from: Position;
  readonly to: Position;
  readonly works: 'door' | 'trapdoor';
  readonly isOpen: boolean;
}

/** The wires of whatever the player faces or stands on. */
export function wiresAt(state: State, facing: Direction): Wire[] {
  const { level, grid, player, tiles } = state;
  const wiresOf = ({ opens }: Trigger, from: Position): Wire[] =>
    opens.map((latch) => {
      const barrier = barrierOf(level, latch);
      const to = placeOf(grid, barrier);
      return latch < level.doors.length
        ? { from, to, works: 'door', isOpen: isDoorOpen(state, latch) }
        : { from, to, works: 'trapdoor', isOpen: (tiles[barrier.at] & PIT) !== 0 };
    });
  const usable = level.usables.get(edgeKey(player, facing));
  const hung =
    (usable?.kind === 'lever' && level.levers[usable.index]) ||
    (usable?.kind === 'button' && level.buttons[usable.index]);
  const ahead = isClear(state, player, facing) ? grid.next(player, facing) : player;
  const plates = level.plates.filter(({ at }) => at === player || at === ahead);
  return [
    ...(hung ? wiresOf(hung, middleOf(grid, hung)) : []),
    ...plates.flatMap((plate) => wiresOf(plate, centreOf(grid, plate.at))),
  ];
}

export const wireMark = ({ from, to }: Wire): Mark => ({
  ...from,
  kind: 'wire',
  direction: 0,
  width: 1,
  reach: { x: to.x - from.x, y: to.y - from.y },
});
