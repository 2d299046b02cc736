import { CREATURES, type Species } from '../../content/creatures';
import { BEDROCK, FLOOR } from '../../content/terrain';
import { COMPASS, opposite } from '../../sim/direction';
import type { Cell } from '../../sim/grid';
import type { Dice } from '../dice';
import type { Draft } from '../draft';
import { grown, type Room, type Thing } from '../room';
import { MARK } from './legend';
import type { Part, Rule } from './rule';
import { bodySize, findPlace, type Impression, partsOf } from './stamp';

/** One use of a rule. */
export interface Obstacle {
  readonly rule: Rule;
  readonly room: Room;
  readonly things: Thing[];
  readonly prizes: Cell[];
  /** What its cells were before. */
  readonly before: { at: Cell; glyph: string; claimed: number }[];
}

const GROUND = { floor: FLOOR, water: '~', wall: BEDROCK };
const groundFor = (kind: string): string =>
  GROUND[(CREATURES as readonly Species[]).find(({ name }) => name === kind)?.habitat ?? 'floor'];

/** Applies a rule to a room, if all its pieces fit and they cut off no doorway. */
export function placeObstacle(draft: Draft, room: Room, rule: Rule, dice: Dice): Obstacle | undefined {
  const obstacle: Obstacle = { rule, room, things: [], prizes: [], before: [] };
  const placed: [Part, Impression][] = [];
  let isRebuilt = false;
  for (const piece of rule.pieces) {
    const impressions = findPlace(draft, room, rule, piece, dice);
    if (!impressions) return void removeObstacle(draft, obstacle);
    const bodies = new Set<Part>();
    // In reading order, a large body is met first at its top left.
    for (const impression of impressions.sort((a, b) => a.at - b.at)) {
      const { at, glyph, isClaimed } = impression;
      if (!isClaimed) continue;
      const parts = partsOf(rule, glyph);
      obstacle.before.push({ at, glyph: draft.glyphs[at], claimed: draft.claimed[at] });
      draft.claimed[at] = 1;
      if (glyph !== ' ') draft.glyphs[at] = parts ? groundFor(parts[0].kind) : glyph;
      isRebuilt ||= !draft.isWalkable(at) && glyph !== ' ';
      for (const part of parts ?? []) {
        if (!bodies.has(part)) placed.push([part, impression]);
        if ((bodySize(part.kind) ?? 1) > 1) bodies.add(part);
      }
    }
  }
  if (isRebuilt && !areDoorwaysJoined(draft, room)) return void removeObstacle(draft, obstacle);
  obstacle.things.push(...thingsOf(placed, dice));
  obstacle.prizes.push(...placed.filter(([{ isPrize }]) => isPrize).map(([, { at }]) => at));
  return obstacle;
}

export function removeObstacle(draft: Draft, { before }: Obstacle): void {
  for (const { at, glyph, claimed } of before.toReversed()) [draft.glyphs[at], draft.claimed[at]] = [glyph, claimed];
}

/** The way on is left to the proof, since an obstacle may bar it on purpose. */
function areDoorwaysJoined(draft: Draft, room: Room): boolean {
  const isDoorway = (cell: Cell) => room.links.some(({ at }) => at === cell);
  const reached = draft.reach(room.entry, grown(room.box, 1), (cell) => draft.isWalkable(cell) || isDoorway(cell));
  return room.links.every((link) => link === room.wayOn || reached.has(link.at));
}

function thingsOf(placed: readonly [Part, Impression][], dice: Dice): Thing[] {
  const idAt = (at: Cell): string => `g${at.toString(36)}`;
  const cellsWith = (test: (part: Part) => boolean) => placed.filter(([part]) => test(part)).map(([, { at }]) => at);
  const marks = cellsWith(({ kind }) => kind === MARK);
  const opens = cellsWith(({ wire }) => wire === 'barrier').map(idAt);
  return placed
    .filter(([{ kind }]) => kind !== MARK)
    .map(([{ kind, aim, isReversed, wire, link, keys = {} }, { at, up }]) => ({
      kind,
      at,
      ...(aim && { [aim]: COMPASS[isReversed ? opposite(up) : up] }),
      ...(wire && (wire === 'barrier' ? { id: idAt(at) } : { opens })),
      ...(link && (link === 'to' ? { to: marks[0] } : { stations: marks })),
      ...Object.fromEntries(
        Object.entries(keys).map(([key, value]) => [key, Array.isArray(value) ? dice.pick(value) : value]),
      ),
    }));
}
