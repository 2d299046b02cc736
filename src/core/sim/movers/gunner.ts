import { deedOf, doneFrom, headingOf, originOf, SPECIAL, STRIKE } from '../choice';
import { DIRECTIONS, type Heading } from '../direction';
import type { Cell } from '../grid';
import type { Mover } from '../kind';
import type { State } from '../state';
import { UNBREAKABLE, wallStrength } from '../tile';
import { rayOf } from '../ways';
import { hunter } from './hunter/hunter';

const SHOT_REACH = 8;

/**
 * A hunter that, with the player in line, charges for a turn and then fires along that line whoever is there.
 * While it is charged, its memo is 1 + the index of that line among those along its front.
 */
export const gunner: Mover = {
  aims: true,

  choose(state, creature) {
    const { level, bodies, player } = state;
    const facing = bodies.facingOf(creature);
    const charged = bodies.memoOf(creature);
    if (charged) return doneFrom(muzzleOf(state, creature, facing, charged - 1), SPECIAL | facing);
    const hunt = hunter.choose(state, creature);
    const { size } = level.creatures[creature];
    if (deedOf(hunt) === STRIKE || state.grid.gap(player, bodies.placeOf(creature), size) > SHOT_REACH) return hunt;
    for (const direction of DIRECTIONS) {
      for (let line = 0; line < size; line++) {
        const muzzle = muzzleOf(state, creature, direction, line);
        if (lineOfFire(state, muzzle, direction).includes(player)) return doneFrom(muzzle, SPECIAL | direction);
      }
    }
    return hunt;
  },

  follow({ state, events, blows }, creature, choice) {
    if (deedOf(choice) !== SPECIAL) return;
    const { grid, bodies } = state;
    const [from, direction] = [originOf(choice), headingOf(choice)];
    const cells = lineOfFire(state, from, direction);
    const isCharged = bodies.memoOf(creature) > 0;
    events.push({ kind: isCharged ? 'fire' : 'charge', creature, from, direction, to: cells.at(-1) ?? from });
    if (isCharged) blows.push({ cause: 'shot', cells, from, wounds: 3, hearts: 2, force: 2 });
    const line = (from - muzzleOf(state, creature, direction, 0)) / grid.along(direction);
    bodies.setMemo(creature, isCharged ? 0 : line + 1);
  },
};

function muzzleOf({ level, grid, bodies }: State, creature: number, side: Heading, line: number): Cell {
  return grid.edge(bodies.placeOf(creature), level.creatures[creature].size, side) + line * grid.along(side);
}

const lineOfFire = (state: State, from: Cell, direction: Heading): Cell[] =>
  rayOf(state, from, direction, SHOT_REACH, (at) => wallStrength(state.tiles[at]) === UNBREAKABLE);
