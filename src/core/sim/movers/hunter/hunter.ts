import { type Choice, STAY, STRIKE } from '../../choice';
import { AHEAD_FIRST, type Direction, DX, DY, rotate } from '../../direction';
import type { Cell } from '../../grid';
import type { Build, Mover } from '../../kind';
import type { State } from '../../state';
import { UNBREAKABLE } from '../../tile';
import { Flood } from './flood';
import { NO_ROUTE, TURN_COST } from './route-entry';

/** Strikes if it can, else follows the cheapest route to a strike, counting its turns, else presses closer. */
export const hunter: Mover = {
  aims: true,
  choose: (state, creature) =>
    huntFrom(
      state,
      state.level.creatures[creature],
      state.bodies.placeOf(creature),
      state.bodies.facingOf(creature) as Direction,
    ),
};

/** What a hunter of this build would choose if it stood there. */
export function huntFrom(state: State, build: Build, place: Cell, facing: Direction): Choice {
  const flood = floodFor(state, build);
  flood.reach(place);
  const strike = flood.strikeFrom(place);
  if (strike !== undefined) return STRIKE | strike;

  let best: Choice = STAY;
  let bestCost = NO_ROUTE;
  for (const quarters of AHEAD_FIRST) {
    const direction = rotate(facing, quarters);
    const next = state.grid.next(place, direction);
    const stepCost = flood.stepCosts.arriving(next, direction);
    const cost = TURN_COST[quarters] + stepCost + flood.remaining(next, direction);
    if (stepCost > 0 && cost < bestCost) {
      best = direction;
      bestCost = cost;
    }
  }
  return best === STAY ? pressCloser(state, flood, place, facing, build.size) : best;
}

function pressCloser(state: State, flood: Flood, place: number, facing: Direction, size: number): Choice {
  const { grid, player } = state;
  const dx = grid.x(player) - grid.x(place);
  const dy = grid.y(player) - grid.y(place);
  const gap = (offset: number): number => Math.max(0, -offset, offset - size + 1);
  for (const quarters of AHEAD_FIRST) {
    const direction = rotate(facing, quarters);
    const isCloser = gap(dx - DX[direction]) + gap(dy - DY[direction]) < gap(dx) + gap(dy);
    // A legal step cannot cover the player here: with that way open, the hunter would have struck.
    if (isCloser && flood.stepCosts.arriving(grid.next(place, direction), direction) > 0) return direction;
  }
  return STAY;
}

/** Builds that the map cannot tell apart share a flood. */
function floodFor(state: State, build: Build): Flood {
  const key = (build.size << 5) | (Math.min(build.force, UNBREAKABLE) << 1) | (build.height === 1 ? 0 : 1);
  return state.caches.get(Flood, key) ?? state.caches.add(Flood, key, new Flood(state, build));
}
