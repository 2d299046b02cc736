import { type Choice, STAY } from '../choice';
import { PRECEDENCE } from '../direction';
import type { Cell } from '../grid';
import type { Habitat } from '../kind';
import type { State } from '../state';
import { countsAt, NO_COUNT } from './counts';

/** N, W, E, S, stay, NW, NE, SW, SE. */
const ORDERS = [...PRECEDENCE.slice(0, 4), undefined, ...PRECEDENCE.slice(4)];

/** Whether any leader is awake, with the player in its range. */
export function isLed({ level, grid, bodies, player }: State): boolean {
  for (const leader of bodies.census.leaders) {
    const { range = Number.POSITIVE_INFINITY } = level.creatures[leader].tuning;
    if (grid.gap(player, bodies.placeOf(leader)) <= range) return true;
  }
  return false;
}

/** A brain's orders to a creature on a cell, best first: headings and STAY. */
export function ordersFor(state: State, habitat: Habitat, cell: Cell): Choice[] {
  // A tentacle can be out of range while its body is in it.
  if (state.grid.gap(state.player, cell) > state.level.range) return [];
  const counts = countsAt(state, habitat, cell);
  // It has come as near as its element goes, and its own steps do the rest.
  if (habitat !== 'floor' && counts.at(cell) === 0) return [];
  const orders: Choice[] = [];
  const costs: number[] = [];
  for (const heading of ORDERS) {
    const cost = heading === undefined ? counts.at(cell) : counts.beyond(cell, heading);
    if (cost === NO_COUNT) continue;
    // An insertion sort: it is stable, and for nine items far quicker than `sort`.
    let place = orders.length;
    for (; place > 0 && costs[place - 1] > cost; place--) {
      orders[place] = orders[place - 1];
      costs[place] = costs[place - 1];
    }
    orders[place] = heading ?? STAY;
    costs[place] = cost;
  }
  return orders;
}
