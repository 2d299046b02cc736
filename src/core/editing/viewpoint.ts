import { AHEAD_FIRST, COMPASS, type Direction, opposite, rotate } from '../sim/direction';
import type { Point } from '../sim/grid';
import type { Catalogue } from './catalogue';
import { isOnEdge, thingsOn } from './finding';
import { withStart } from './placing';
import { glyphAt, type Plan, withKeys } from './plan';
import { headingOf, isAt, kindOf, sideOf, stepped } from './thing';

export interface Viewpoint {
  readonly at: Point;
  readonly facing: Direction;
}

const STAND_BACK = 2;

export const startFacing = ({ keys }: Plan): Direction => ((headingOf(keys.facing) ?? 0) & 3) as Direction;

/** Whether a camera there would be clear of walls and bodies. */
export const isClear = (plan: Plan, catalogue: Catalogue, at: Point): boolean =>
  !catalogue.groundOf(glyphAt(plan, at)).like.strength &&
  !thingsOn(plan, catalogue, at).some((thing) => catalogue.speciesOf(thing) || kindOf(thing) === 'crate');

/** A few steps back from a cell, looking at it: at the wall that a thing there is on, or else the usual way if it can. */
export function viewOf(plan: Plan, catalogue: Catalogue, target: Point, usual: Direction): Viewpoint | undefined {
  const things = thingsOn(plan, catalogue, target);
  const side = things.filter(({ at }) => isAt(at, target)).map(sideOf)[0];
  const body = things[0] && catalogue.speciesOf(things[0]) ? catalogue.sizeOf(things[0]) : 1;
  const choices = AHEAD_FIRST.map((quarters) => {
    const facing = rotate(side ?? usual, quarters);
    let best = { at: target, facing, steps: isClear(plan, catalogue, target) ? 0 : -1 };
    for (let steps = 1, at = target; steps < STAND_BACK + body; steps++) {
      const behind = { at, side: opposite(facing) };
      if (thingsOn(plan, catalogue, at).some((thing) => kindOf(thing) === 'door' && isOnEdge(thing, behind))) break;
      at = stepped(at, behind.side);
      if (catalogue.groundOf(glyphAt(plan, at)).like.strength) break;
      if (isClear(plan, catalogue, at)) best = { at, facing, steps };
    }
    return best;
  });
  const least = side === undefined ? 1 : 0;
  const best = choices.find(({ steps }) => steps >= least) ?? choices.find(({ steps }) => steps === 0);
  return best && { at: best.at, facing: best.facing };
}

/** The level as it is played from somewhere else. Its solution and tests would not hold from there. */
export const startedAt = (plan: Plan, { at, facing }: Viewpoint): Plan =>
  withKeys(withStart(plan, at), { facing: COMPASS[facing], solution: undefined, tests: undefined });
