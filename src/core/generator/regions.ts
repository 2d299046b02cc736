import { FLOORS_A_STRATUM, STRATA } from './depths';
import type { Dice } from './dice';
import { apart } from './lattice';
import type { Plan } from './plan';

const ROOMS_A_REGION = 64;

/** Parts a large map into regions, each of one stratum. Within a stratum, those far from the start are the harder. */
export function divideIntoRegions({ rooms, route }: Plan, dice: Dice): void {
  if (rooms.length < 2 * ROOMS_A_REGION) return;
  const [start] = route;
  const centres = Array.from({ length: Math.floor(rooms.length / ROOMS_A_REGION) }, (_, i) => {
    const room = i === 0 ? start : dice.pick(rooms);
    const remoteness = Math.min(FLOORS_A_STRATUM, 1 + (apart(room, start) >> 3));
    return { room, depth: i === 0 ? start.depth : (i % STRATA.length) * FLOORS_A_STRATUM + remoteness };
  });
  for (const room of rooms) {
    room.depth = centres.reduce((a, b) => (apart(room, b.room) < apart(room, a.room) ? b : a)).depth;
  }
}
