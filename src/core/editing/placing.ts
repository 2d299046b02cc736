import { BEDROCK, FLOOR, START_GLYPH } from '../content/terrain';
import { MAX_THINGS } from '../formats/limits';
import { AHEAD_FIRST, COMPASS, type Direction, opposite, rotate } from '../sim/direction';
import type { Point } from '../sim/grid';
import { UNBREAKABLE } from '../sim/tile';
import type { Catalogue } from './catalogue';
import type { Spot } from './finding';
import { withoutThings } from './ids';
import { glyphAt, isOn, type Plan, Refusal, startOf, withGlyphs } from './plan';
import { isAt, kindOf, type Stamp, sideOf, stepped, type Thing, withFields } from './thing';

const FIRST_WORDS = 'Write something here';

/** The start is never painted over. */
export const painted = (plan: Plan, cells: Iterable<Point>, glyph: string): Plan =>
  withGlyphs(plan, cells, (at) => (glyphAt(plan, at) === START_GLYPH ? START_GLYPH : glyph));

export function withStart(plan: Plan, at: Point): Plan {
  if (!isOn(plan, at)) return plan;
  const old = startOf(plan);
  return withGlyphs(plan, old ? [old, at] : [at], (cell) => (isAt(cell, at) ? START_GLYPH : FLOOR));
}

/** Where a thing for a wall goes: on the nearest wall of the cell or, from within a wall, on its nearest open face. */
function wallFor(plan: Plan, catalogue: Catalogue, stamp: Stamp, spot: Spot): Spot {
  const least = stamp.list === 'things' ? 1 : UNBREAKABLE;
  const strengthAt = (at: Point): number => catalogue.groundOf(glyphAt(plan, at)).like.strength ?? 0;
  const sides = AHEAD_FIRST.map((quarters) => rotate(spot.side, quarters));
  if (strengthAt(spot.at) === 0) {
    return { ...spot, side: sides.find((side) => strengthAt(stepped(spot.at, side)) >= least) ?? spot.side };
  }
  const open = sides.find((side) => strengthAt(stepped(spot.at, side)) === 0);
  return open === undefined ? spot : { at: stepped(spot.at, open), side: opposite(open) };
}

/** A door lies across the way. Only one that is set on a thin wall faces rock, which `withDoorway` then opens. */
function edgeFor(plan: Plan, spot: Spot): Spot {
  const isOpen = (at: Point): boolean => glyphAt(plan, at) !== BEDROCK;
  const leadsOn = (side: Direction): boolean => isOpen(stepped(spot.at, side));
  if (spot.isAtEdge && isOpen(spot.at) && isOpen(stepped(stepped(spot.at, spot.side), spot.side))) return spot;
  const sides = AHEAD_FIRST.map((quarters) => rotate(spot.side, quarters)).filter(leadsOn);
  const through = isOpen(spot.at) ? undefined : sides.find((side) => leadsOn(opposite(side)));
  return { ...spot, side: through ?? sides[0] ?? spot.side };
}

/** A door in bedrock would lead nowhere, so the bedrock on either side of it gives way. */
export function withDoorway(plan: Plan, thing: Thing): Plan {
  const side = sideOf(thing);
  if (kindOf(thing) !== 'door' || side === undefined) return plan;
  const rock = [thing.at, stepped(thing.at, side)].filter((at) => glyphAt(plan, at) === BEDROCK);
  return rock.length > 0 ? painted(plan, rock, FLOOR) : plan;
}

export function setDown<Sort extends Stamp>(plan: Plan, catalogue: Catalogue, sort: Sort, spot: Spot): Sort & Thing {
  if (!catalogue.takes(sort, 'side')) return { ...sort, at: spot.at };
  const { at, side } = kindOf(sort) === 'door' ? edgeFor(plan, spot) : wallFor(plan, catalogue, sort, spot);
  return { ...sort, at, fields: { ...sort.fields, side: COMPASS[side] } };
}

export function stamped(plan: Plan, catalogue: Catalogue, stamp: Stamp, spot: Spot, heading: Direction): Thing {
  const thing = setDown(plan, catalogue, stamp, spot);
  const isTurned = catalogue.takes(stamp, 'facing') && !catalogue.speciesOf(stamp)?.rooted && !stamp.fields.tail;
  const text = stamp.fields.text ?? (catalogue.takes(stamp, 'text') ? FIRST_WORDS : undefined);
  return withFields(thing, { ...(isTurned && { facing: COMPASS[heading] }), ...(text && { text }) });
}

/** A new thing takes the place of one in the same slot. What else may share a cell is the reader's to say. */
function slotOf(thing: Thing, catalogue: Catalogue): string {
  const [kind, side] = [kindOf(thing), sideOf(thing)];
  if (side !== undefined) return `${thing.at} ${thing.list} ${side}`;
  const isSolid = kind === 'crate' || catalogue.speciesOf(thing);
  return `${thing.at} ${isSolid ? 'solid' : catalogue.takes(thing, 'price') ? 'item' : thing.list === 'props' ? 'roof' : kind}`;
}

/** A door's edge, as it is named from each of its cells. Any other thing has none. */
function doorEdgesOf(thing: Thing): string[] {
  const side = kindOf(thing) === 'door' ? sideOf(thing) : undefined;
  return side === undefined ? [] : [`${thing.at} ${side}`, `${stepped(thing.at, side)} ${opposite(side)}`];
}

export function withAdded(plan: Plan, catalogue: Catalogue, things: readonly Thing[]): Plan {
  const added = new Map(things.filter(({ at }) => isOn(plan, at)).map((thing) => [slotOf(thing, catalogue), thing]));
  const doors = new Map([...added.values()].flatMap((thing) => doorEdgesOf(thing).map((edge) => [edge, thing])));
  const gone = new Set<Thing>();
  for (const old of plan.things) {
    const rival = doors.get(doorEdgesOf(old)[0]) ?? added.get(slotOf(old, catalogue));
    if (!rival) continue;
    // Painting a kind over itself must not cost its wiring or its other keys.
    if (kindOf(rival) === kindOf(old)) added.delete(slotOf(rival, catalogue));
    else gone.add(old);
  }
  if (plan.things.length - gone.size + added.size > MAX_THINGS) {
    throw new Refusal(`A level holds at most ${MAX_THINGS.toLocaleString('en')} things`);
  }
  const rest = [...doors.values()].reduce(withDoorway, withoutThings(plan, gone));
  return { ...rest, things: [...rest.things, ...added.values()] };
}
