import { type Choice, headingOf, STAY, STRIKE } from '../choice';
import { DIRECTIONS, type Heading, isStraight, toward } from '../direction';
import { kill } from '../harm';
import type { Mover } from '../kind';
import type { State } from '../state';
import { isFreeStep } from '../ways';
import { isLed, ordersFor } from './orders';

const PERIOD = 10;

/** A four-way head that its parts follow. They keep it from reversing, and it pays for each wound with one of them. */
export const slitherer: Mover = {
  givesWay: true,
  trails: true,
  strafes: true,
  period: PERIOD,

  choose(state, creature) {
    const place = state.bodies.placeOf(creature);
    const heading = wishes(state, creature).find((wish) => isFreeStep(state, place, wish));
    if (heading === undefined) return STAY;
    return state.grid.next(place, heading) === state.player ? STRIKE | heading : heading;
  },

  follow({ state, blows }, creature, choice, from) {
    const { bodies, grid } = state;
    if (choice === STAY) blows.push({ cause: 'trapped', cells: [from], from, wounds: 1, hearts: 0, force: 0 });
    if (bodies.placeOf(creature) === from) return;
    bodies.face(creature, headingOf(choice));
    let vacated = from;
    for (const part of bodies.partsOf(creature)) {
      const place = bodies.placeOf(part);
      bodies.move(part, vacated, grid.toward(vacated, bodies.placeOf(part - 1)));
      vacated = place;
    }
  },

  suffer(turn, creature) {
    const { level, bodies } = turn.state;
    const length = level.creatures[creature].health - bodies.woundsOf(creature);
    for (const part of bodies.partsOf(creature).slice(length)) kill(turn, part, 'cut');
  },
};

function wishes(state: State, creature: number): Heading[] {
  const { grid, bodies, player, turn } = state;
  const place = bodies.placeOf(creature);
  const facing = bodies.facingOf(creature);
  const dx = grid.x(player) - grid.x(place);
  const dy = grid.y(player) - grid.y(place);
  const orders: Choice[] = isLed(state) ? ordersFor(state, 'floor', place) : [];
  const straightOrders = orders
    .filter((order) => order !== STAY)
    .map(headingOf)
    .filter(isStraight);
  const isInLine = toward(dx, dy) === facing;
  const isAcross = dy === 0 || (dx !== 0 && turn % PERIOD < PERIOD / 2);
  return [...straightOrders, ...(isInLine ? [facing] : []), isAcross ? toward(dx, 0) : toward(0, dy), ...DIRECTIONS];
}
