import { BEDROCK, FLOOR } from '../content/terrain';
import { DIRECTIONS } from '../sim/direction';
import type { Cell } from '../sim/grid';
import { stratumAt } from './depths';
import type { Dice } from './dice';
import type { Draft } from './draft';
import type { Role, Room } from './room';
import { cast, type Template, type Templates } from './templates';

const SPECIAL: readonly Role[] = ['start', 'shop', 'shrine', 'vault'];
const LARGEST_ISLAND = 4;

/** Casts each room from a template, dealt so that none comes twice until all of its kind have. Returns their names. */
export function buildRooms(draft: Draft, rooms: readonly Room[], templates: Templates, dice: Dice): string[] {
  const decks = new Map<string, Template[]>();
  const dealt: string[] = [];
  const deal = (section: string): Template => {
    if (!decks.get(section)?.length) decks.set(section, dice.shuffled(templates.get(section) ?? []));
    const template = decks.get(section)?.pop() as Template;
    dealt.push(template.name);
    return template;
  };
  for (const { role, box, depth } of rooms) {
    const stratum = stratumAt(depth);
    const section = SPECIAL.includes(role) ? `special/${role}` : `${stratum}/${role === 'lair' ? role : 'room'}`;
    const cells = cast(deal(section), () => deal(`${stratum}/patch`), stratum, dice);
    // A room that was cut down keeps its middle.
    const left = box.left - ((cells[0].length - 1 - box.right + box.left) >> 1);
    const top = box.top - ((cells.length - 1 - box.bottom + box.top) >> 1);
    for (const cell of draft.cellsOf(box))
      draft.glyphs[cell] = cells[draft.grid.y(cell) - top][draft.grid.x(cell) - left];
  }
  return dealt;
}

/** The largest part of a room that can be walked as one. */
export function mainFloorOf(draft: Draft, { box }: Room): Set<Cell> {
  const met = new Set<Cell>();
  let main = new Set<Cell>();
  for (const cell of draft.cellsOf(box)) {
    if (met.has(cell) || !draft.isWalkable(cell)) continue;
    const part = draft.reach(cell, box);
    for (const each of part) met.add(each);
    if (part.size > main.size) main = part;
  }
  return main;
}

/** Digs or bridges the shortest way from a cell to a room's main floor, which it joins. */
export function digTo(draft: Draft, { box }: Room, from: Cell, main: Set<Cell>): void {
  const cameFrom = new Map<Cell, Cell | undefined>([[from, undefined]]);
  for (const cell of cameFrom.keys()) {
    if (main.has(cell)) {
      for (let at = cameFrom.get(cell); at !== undefined; at = cameFrom.get(at)) {
        if (!draft.isWalkable(at)) draft.glyphs[at] = FLOOR;
        main.add(at);
      }
      return;
    }
    for (const direction of DIRECTIONS) {
      const next = draft.grid.next(cell, direction);
      if (draft.isIn(box, next) && !cameFrom.has(next)) cameFrom.set(next, cell);
    }
  }
}

/** Joins each sizeable part that chance has cut off to the rest, and fills the pockets that nobody could see. */
export function tidy(draft: Draft, room: Room, main: Set<Cell>): void {
  const { box } = room;
  const cells = draft.cellsOf(box);
  for (const cell of cells) {
    if (main.has(cell) || !draft.isWalkable(cell)) continue;
    const part = draft.reach(cell, box);
    if (part.size <= LARGEST_ISLAND) continue;
    digTo(draft, room, cell, main);
    for (const each of part) main.add(each);
  }
  const seen = draft.reach([...main][0], box, (cell) => draft.glyphs[cell] !== BEDROCK);
  for (const cell of cells) if (!seen.has(cell)) draft.glyphs[cell] = BEDROCK;
}
