import { USUAL_FACING } from '../formats/things/creature-keys';
import { COMPASS_LETTERS, DX, DY, type Heading, toward, WINDS } from '../sim/direction';
import type { Point } from '../sim/grid';
import type { Catalogue } from './catalogue';
import { carried, cut, laid, withoutCovered } from './moving';
import { type Plan, Refusal, startOf, withKeys } from './plan';
import { type Area, areaBetween, isWithin } from './shapes';
import { headingOf, sideOf, type Thing, withFields } from './thing';
import { startFacing } from './viewpoint';

/** A quarter turn or a reflection: what it makes of an offset. */
export type Turn = (offset: Point) => Point;

export const TURNS = {
  clockwise: ([x, y]) => [-y, x],
  anticlockwise: ([x, y]) => [y, -x],
  leftToRight: ([x, y]) => [-x, y],
  topToBottom: ([x, y]) => [x, -y],
} satisfies Record<string, Turn>;

export const turnedHeading = (heading: Heading, turn: Turn): Heading => toward(...turn([DX[heading], DY[heading]]));

/** It stays on its cell. */
export function turned(thing: Thing, catalogue: Catalogue, turn: Turn): Thing {
  const { tail, facing } = thing.fields;
  const side = sideOf(thing);
  if (side !== undefined) return withFields(thing, { side: WINDS[turnedHeading(side, turn)] });
  if (!catalogue.takes(thing, 'facing')) return thing;
  const turnStep = (letter: string): string =>
    COMPASS_LETTERS[turnedHeading(COMPASS_LETTERS.indexOf(letter.toLowerCase()) as Heading, turn)];
  const isFacingTold = facing !== undefined || typeof tail !== 'string';
  return withFields(thing, {
    ...(isFacingTold && { facing: WINDS[turnedHeading(headingOf(facing) ?? USUAL_FACING, turn)] }),
    ...(typeof tail === 'string' && { tail: tail.replace(/[nesw]/gi, turnStep) }),
  });
}

/** An area keeps its top-left corner, unless it would then leave the map. Gives where it now is. */
export function turnedArea(plan: Plan, catalogue: Catalogue, area: Area, turn: Turn): { plan: Plan; area: Area } {
  const image = areaBetween([0, 0], turn([area.width - 1, area.height - 1]));
  const left = Math.min(area.left, plan.width - image.width);
  const top = Math.min(area.top, plan.rows.length - image.height);
  if (left < 0 || top < 0) throw new Refusal('Turned, it would not fit on the map. Make the map larger first');
  const target = { ...image, left, top };
  const goal = ([x, y]: Point): Point => {
    const [dx, dy] = turn([x - area.left, y - area.top]);
    return [left + dx - image.left, top + dy - image.top];
  };
  const things = withoutCovered(plan, area, target).things.map((thing) => {
    const next = carried(thing, area, goal);
    if (!isWithin(area, thing.at)) return next;
    // Another corner of a large body is now its top left.
    const reach = catalogue.sizeOf(thing) - 1;
    const body = areaBetween(next.at, goal([thing.at[0] + reach, thing.at[1] + reach]));
    return turned({ ...next, at: [body.left, body.top] }, catalogue, turn);
  });
  const start = startOf(plan);
  const keys = start && isWithin(area, start) ? { facing: WINDS[turnedHeading(startFacing(plan), turn)] } : {};
  return { plan: withKeys({ ...laid(cut(plan, area), { area, plan }, goal), things }, keys), area: target };
}
