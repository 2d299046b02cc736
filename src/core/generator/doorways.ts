import { BEDROCK, FLOOR } from '../content/terrain';
import { COMPASS, opposite, rotate } from '../sim/direction';
import type { Cell } from '../sim/grid';
import type { Dice } from './dice';
import type { Draft } from './draft';
import { digTo, mainFloorOf, tidy } from './masonry';
import type { Plan } from './plan';
import { grown, type Link, type Room } from './room';

/** Chances in a hundred. */
const [DOOR, ARCH] = [18, 60];
const STAIRS = '<';

/** Opens each link, and settles where each room is entered and left. It fails if a lone room is too cramped. */
export function openDoorways(draft: Draft, { rooms, links, route }: Plan, dice: Dice): boolean {
  const floors = new Map(rooms.map((room) => [room, mainFloorOf(draft, room)]));
  const floorOf = (room: Room) => floors.get(room) as Set<Cell>;
  if (rooms.some((room) => floorOf(room).size < 2)) return false;
  for (const link of links) {
    link.at = chooseCell(draft, link, floorOf, dice);
    draft.glyphs[link.at] = link.kind === 'secret' ? '?' : FLOOR;
    draft.claimed[link.at] = 1;
    link.fitting = fittingOf(link, dice);
    for (const [room, sill] of sillsOf(draft, link, link.at)) {
      digTo(draft, room, sill, floorOf(room));
      draft.glyphs[sill] = FLOOR;
      draft.claimed[sill] = 1;
    }
  }
  for (const room of rooms) {
    tidy(draft, room, floorOf(room));
    room.entry = room.wayIn?.at ?? farthest(draft, room, room.wayOn?.at ?? [...floorOf(room)][0]);
    room.goal = room.wayOn?.at ?? (room === route.at(-1) ? farthest(draft, room, room.entry) : room.entry);
    draft.claimed[room.entry] = draft.claimed[room.goal] = 1;
  }
  draft.glyphs[route[route.length - 1].goal] = STAIRS;
  return true;
}

/** The cell on each side of one in the wall. */
const sillsOf = ({ grid }: Draft, { from, to, direction }: Link, at: Cell): [Room, Cell][] => [
  [from, grid.next(at, opposite(direction))],
  [to, grid.next(at, direction)],
];

const farthest = (draft: Draft, room: Room, from: Cell): Cell => [...draft.reach(from, room.box)].at(-1) as Cell;

/** Best where both rooms have floor, and on the route far from the way in, so that a room must be crossed. */
function chooseCell(draft: Draft, link: Link, floorOf: (room: Room) => Set<Cell>, dice: Dice): Cell {
  const { from } = link;
  const scored = draft
    .cellsOf(grown(from.box, 1))
    .filter((at) => sillsOf(draft, link, at).every(([room, sill]) => draft.isIn(room.box, sill)))
    .map((at) => {
      const fits = sillsOf(draft, link, at).filter(([room, sill]) => floorOf(room).has(sill) && !draft.claimed[sill]);
      const stretch = link === from.wayOn && from.wayIn ? draft.grid.gap(at, from.wayIn.at) : 0;
      return { at, score: 20 * fits.length + stretch + dice.below(5) };
    });
  return scored.reduce((a, b) => (b.score > a.score ? b : a)).at;
}

function fittingOf({ kind, at, direction, to }: Link, dice: Dice): Link['fitting'] {
  const side = COMPASS[direction];
  if (kind === 'back') return { kind: 'arrow', at, facing: side };
  if (kind === 'locked') return { kind: 'door', at, side, locked: true };
  const hasDoor = kind === 'plain' && (to.role === 'shop' || to.role === 'lair' || dice.chance(DOOR));
  return hasDoor ? { kind: 'door', at, side } : undefined;
}

/** Widens some plain doorways into arches and arcades, where no obstacle leans on the wall. */
export function widenDoorways(draft: Draft, links: readonly Link[], dice: Dice): void {
  const { grid, glyphs, claimed } = draft;
  for (const link of links) {
    if (link.kind !== 'plain' || link.fitting || link.from.role === 'lair' || !dice.chance(ARCH)) continue;
    const along = grid.offsets[rotate(link.direction, 1)];
    if (claimed[link.at + along] || claimed[link.at - along]) continue;
    for (const offset of dice.pick([
      [-1, 1],
      [-2, 2],
      [-2, -1, 1, 2],
      [-4, -2, 2, 4],
      [-3, -2, -1, 1, 2, 3],
    ])) {
      const at = link.at + offset * along;
      const isClear = sillsOf(draft, link, at).every(
        ([room, sill]) => draft.isIn(room.box, sill) && draft.isWalkable(sill) && !claimed[sill],
      );
      if (isClear && glyphs[at] === BEDROCK && !claimed[at]) glyphs[at] = FLOOR;
    }
  }
}
