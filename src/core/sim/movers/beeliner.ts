import { NOBODY } from '../bodies';
import { type Choice, FACE, headingOf, STAY, STRIKE } from '../choice';
import { type Heading, toward } from '../direction';
import { HABITATS, type Mover } from '../kind';
import type { State } from '../state';
import { isClear, isFreeStep, isOpen } from '../ways';
import { isLed, ordersFor } from './orders';

export const GAITS = ['direct', 'normal', 'smart', 'flexible'] as const;
export type Gait = (typeof GAITS)[number];

/** Steps straight at the player in eight directions, unless a brain knows better. */
export const beeliner = (gait: Gait): Mover => ({
  aims: true,
  givesWay: true,
  choose: (state, creature) => beeline(state, creature, gait),
});

export function beeline(state: State, creature: number, gait: Gait): Choice {
  const step = (isLed(state) ? followOrders(state, creature, gait) : undefined) ?? ownStep(state, creature, gait);
  if (step === STAY || state.grid.next(state.bodies.placeOf(creature), headingOf(step)) !== state.player) return step;
  return (state.level.creatures[creature].damage > 0 ? STRIKE : FACE) | step;
}

/** Nothing, if it falls back on its own step. */
function followOrders(state: State, creature: number, gait: Gait): Choice | undefined {
  const { habitat = 'floor' } = state.level.creatures[creature].kind;
  for (const order of ordersFor(state, habitat, state.bodies.placeOf(creature))) {
    if (order !== STAY && isFree(state, creature, headingOf(order))) return order;
    if (gait === 'direct') return STAY;
    if (gait === 'smart' || order === STAY) return undefined;
  }
  return undefined;
}

function ownStep(state: State, creature: number, gait: Gait): Choice {
  const { grid, bodies, player } = state;
  const dx = grid.x(player) - grid.x(bodies.placeOf(creature));
  const dy = grid.y(player) - grid.y(bodies.placeOf(creature));
  const first = toward(dx, dy);
  if (isFree(state, creature, first)) return first;
  return secondChoices(gait, dx, dy).find((heading) => isFree(state, creature, heading)) ?? STAY;
}

function secondChoices(gait: Gait, dx: number, dy: number): Heading[] {
  if (gait === 'direct') return [];
  if (dx === 0 || dy === 0) return gait === 'flexible' ? [-1, 1].map((side) => toward(dx || side, dy || side)) : [];
  const axes = [toward(0, dy), toward(dx, 0)];
  return gait !== 'normal' && Math.abs(dx) > Math.abs(dy) ? axes.reverse() : axes;
}

/** A step onto the player is free too, out of any element. */
function isFree(state: State, creature: number, heading: Heading): boolean {
  const { level, grid, bodies, tiles, player } = state;
  const { kind, ordinal } = level.creatures[creature];
  const from = bodies.placeOf(creature);
  const to = grid.next(from, heading);
  const { habitat = 'floor' } = kind;
  if (habitat === 'floor') return isFreeStep(state, from, heading);
  if (to === player) return isOpen(state, from, heading);
  if (!HABITATS[habitat](tiles[to]) || bodies.occupant(to) !== NOBODY) return false;
  if (habitat === 'wall') return grid.contains(grid.x(to), grid.y(to));
  const { size, tuning } = level.creatures[creature - ordinal];
  const isOnLeash = !kind.part || grid.gap(to, bodies.placeOf(creature - ordinal), size) <= tuning.leash;
  return isOnLeash && isClear(state, from, heading);
}
