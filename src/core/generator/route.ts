import type { Dice } from './dice';
import { apart, join, type Lattice, type Neighbour } from './lattice';
import type { Room } from './room';

/** On a longer route, the steps that lead away from the exit are preferred this often in a hundred. */
const DRIFT = 70;
const LONG_ROUTE = 12;

/** Joins a winding row of rooms from a start to an exit, with the lair, if there is one, as the last but one. */
export function layRoute(lattice: Lattice, lair: Room | undefined, dice: Dice): Room[] {
  const { columns, rows, rooms } = lattice;
  const length = Math.min(
    rooms.length,
    Math.max(Math.min(columns + rows, 9), (columns + rows) >> 1) + dice.below(3) - (lair ? 1 : 0),
  );
  const plain = (neighbours: Neighbour[]) => neighbours.map(({ room }) => room).filter(({ role }) => role !== 'lair');
  const exit = dice.pick(lair ? plain(lattice.neighbours(lair)) : rooms.filter(({ role }) => role !== 'lair'));
  const trail = lair ? [exit, lair] : [exit];
  const fixed = trail.length;
  const seen = new Set(trail);
  let longest = [...trail];
  // It is walked backward, since the lair and the exit are placed first.
  while (trail.length < length && trail.length >= fixed) {
    const here = trail[trail.length - 1];
    const free = dice.shuffled(plain(lattice.neighbours(here))).filter((room) => !seen.has(room));
    // A lair is crossed, not brushed.
    const isDrifting = here === lair || (length > LONG_ROUTE && dice.chance(DRIFT));
    const [next] = isDrifting ? free.sort((a, b) => apart(b, exit) - apart(a, exit)) : free;
    if (next) {
      trail.push(next);
      seen.add(next);
    } else trail.pop();
    if (trail.length > longest.length) longest = [...trail];
  }

  const route = longest.reverse();
  route.forEach((room, distance) => {
    if (room !== lair) room.role = distance === 0 ? 'start' : room === exit ? 'exit' : 'route';
    room.distance = distance;
    const onward = lattice.neighbours(room).find((neighbour) => neighbour.room === route[distance + 1]);
    if (onward) room.wayOn = onward.room.wayIn = join(room, onward, 'plain');
  });
  return route;
}
