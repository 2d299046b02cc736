import { endsInLair } from './depths';
import type { Dice } from './dice';
import { join, Lattice, type Neighbour } from './lattice';
import type { Link, Role, Room } from './room';
import { layRoute } from './route';

/** Which rooms there are, what each is for, and which are joined. */
export interface Plan {
  readonly route: readonly Room[];
  /** The route first, and then each room after the one that it is entered from. */
  readonly rooms: readonly Room[];
  readonly links: readonly Link[];
}

const ROOMS_A_LAIR = 70;
/** Chances in a hundred. */
const [LEFT_SOLID, LOOP, SHORT_CUT, HIDDEN_VAULT] = [8, 55, 22, 40];
const DEAD_ENDS: readonly Role[] = ['shop', 'shrine', 'vault', 'side'];
const DEAD_ENDS_OF_A_WORLD: readonly Role[] = [...DEAD_ENDS, ...Array(12).fill('side')];
export const ROOMS_A_SIDE = 4;
/** Of a floor of the usual size. */
export const FLOOR_ROOMS = ROOMS_A_SIDE ** 2;

export function planFloor(width: number, height: number, depth: number, dice: Dice): Plan {
  const lattice = new Lattice(width, height, depth);
  const { columns, rows } = lattice;
  const mergeLair = () => lattice.mergeLair(dice.below(columns - 1), dice.below(rows - 1));
  const isWorld = columns * rows >= ROOMS_A_LAIR;
  const lair = Math.min(columns, rows) >= 3 && (endsInLair(depth) || isWorld) ? mergeLair() : undefined;
  const route = layRoute(lattice, lair, dice);
  for (let left = columns * rows - ROOMS_A_LAIR; left >= ROOMS_A_LAIR; left -= ROOMS_A_LAIR) mergeLair();
  const rooms = branch(lattice, route, dice);
  useDeadEnds(rooms, dice);
  loop(lattice, rooms, dice);
  return { route, rooms, links: [...new Set(rooms.flatMap(({ links }) => links))] };
}

/** Grows side branches from the route until every room is reached or has been left as rock. */
function branch(lattice: Lattice, route: readonly Room[], dice: Dice): Room[] {
  const rooms = [...route];
  const met = new Set(route);
  const waysFrom = (from: Room) => lattice.neighbours(from).map((to): [Room, Neighbour] => [from, to]);
  const frontier = route.filter(({ role }) => role !== 'exit').flatMap(waysFrom);
  while (frontier.length > 0) {
    const [[from, to]] = frontier.splice(dice.below(frontier.length), 1);
    if (met.has(to.room)) continue;
    met.add(to.room);
    if (to.room.role !== 'lair' && dice.chance(LEFT_SOLID)) continue;
    to.room.wayIn = join(from, to, 'plain');
    to.room.distance = from.distance + 1;
    rooms.push(to.room);
    frontier.push(...waysFrom(to.room));
  }
  return rooms;
}

function useDeadEnds(rooms: readonly Room[], dice: Dice): void {
  let deck: Role[] = [];
  for (const room of rooms) {
    if (room.role !== 'side' || room.links.length > 1 || !room.wayIn) continue;
    if (deck.length === 0) deck = dice.shuffled(rooms.length > 2 * FLOOR_ROOMS ? DEAD_ENDS_OF_A_WORLD : DEAD_ENDS);
    room.role = deck.pop() as Role;
    if (room.role === 'vault') room.wayIn.kind = dice.chance(HIDDEN_VAULT) ? 'secret' : 'locked';
  }
}

/** A loop that would shorten the route leads only backward. */
function loop(lattice: Lattice, rooms: readonly Room[], dice: Dice): void {
  const open = new Set(rooms.filter(({ role }) => role === 'start' || role === 'route' || role === 'side'));
  for (const from of open) {
    for (const to of lattice.neighbours(from)) {
      const gain = to.room.distance - from.distance;
      if (!open.has(to.room) || from.links.some((link) => link.to === to.room || link.from === to.room)) continue;
      if (gain === 1 && dice.chance(LOOP)) join(from, to, 'plain');
      else if (gain < -1 && dice.chance(SHORT_CUT)) join(from, to, 'back');
    }
  }
}
