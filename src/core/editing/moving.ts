import { BEDROCK, FLOOR, START_GLYPH } from '../content/terrain';
import { MAX_MAP_SIDE } from '../formats/limits';
import type { Point } from '../sim/grid';
import { withExpectations } from './expectations';
import { idsBeside, renaming, withoutThings } from './ids';
import { withStart } from './placing';
import { glyphAt, isOn, type Plan, Refusal, startOf, withGlyphs } from './plan';
import { type Area, cellsOf, isWithin, rimOf, shifted } from './shapes';
import { amended, type Data, isList, isMapping } from './text/data';
import { idOf, pointOf, type Thing, withFields, written } from './thing';

/** Cells that have been copied, with the things on them. */
export interface Clip {
  readonly area: Area;
  readonly plan: Plan;
}

/** Where each cell goes. */
type Goal = (at: Point) => Point;

const shift =
  ([dx, dy]: Point): Goal =>
  ([x, y]) => [x + dx, y + dy];
const thingsIn = ({ things }: Plan, area: Area): Thing[] => things.filter(({ at }) => isWithin(area, at));

function carriedCell(data: Data, goal: Goal, area?: Area): Data {
  const at = pointOf(data);
  return at && (!area || isWithin(area, at)) ? written(goal(at)) : data;
}

/** A thing, once the cells of an area have moved: it, its far end and its stations go with those that they are on. */
export function carried(thing: Thing, area: Area, goal: Goal): Thing {
  const { to, stations } = thing.fields;
  const moved = isWithin(area, thing.at) ? { ...thing, at: goal(thing.at) } : thing;
  if (isList(to)) return withFields(moved, { to: carriedCell(to, goal, area) });
  if (!isList(stations)) return moved;
  return withFields(moved, { stations: stations.map((station) => carriedCell(station, goal, area)) });
}

/** What is left where an area was: floor out in the open, bedrock in rock, and against a wall no hole in it. */
function blankFor(plan: Plan, { left, top, width, height }: Area): (at: Point) => string {
  const around = [...rimOf({ left: left - 1, top: top - 1, width: width + 2, height: height + 2 })];
  const isRock = (at: Point): boolean => glyphAt(plan, at) === BEDROCK;
  const rocks = around.filter(isRock).length;
  return (at) => (rocks * 2 > around.length || (rocks > 0 && isRock(at)) ? BEDROCK : FLOOR);
}

/** Cutting takes the start too, and leaves wires loose, so that pasting mends both. */
export function cut(plan: Plan, area: Area): Plan {
  const things = plan.things.filter(({ at }) => !isWithin(area, at));
  return { ...withGlyphs(plan, cellsOf(area), blankFor(plan, area)), things };
}

export function cleared(plan: Plan, area: Area): Plan {
  const start = startOf(plan);
  const emptied = cut(withoutThings(plan, new Set(thingsIn(plan, area))), area);
  return start ? withStart(emptied, start) : emptied;
}

/** Lays a clip's terrain. The start comes along if the plan has none. */
export function laid(plan: Plan, { area, plan: source }: Clip, goal: Goal): Plan {
  const next = withGlyphs(
    plan,
    cellsOf(area),
    (from) => {
      const glyph = glyphAt(source, from);
      return glyphAt(plan, goal(from)) === START_GLYPH ? START_GLYPH : glyph === START_GLYPH ? FLOOR : glyph;
    },
    goal,
  );
  const start = startOf(source);
  return start && isWithin(area, start) && !startOf(plan) ? withStart(next, goal(start)) : next;
}

/** Without the things that an area would land on. */
export const withoutCovered = (plan: Plan, area: Area, target: Area): Plan =>
  withoutThings(plan, new Set(thingsIn(plan, target).filter(({ at }) => !isWithin(area, at))));

export function pasted(plan: Plan, clip: Clip, at: Point): Plan {
  const { area } = clip;
  const by: Point = [at[0] - area.left, at[1] - area.top];
  const covered = new Set(thingsIn(plan, shifted(area, by)));
  const freshId = idsBeside(plan.things.filter((thing) => !covered.has(thing)));
  const originals = thingsIn(clip.plan, area).filter((thing) => isOn(plan, shift(by)(thing.at)));
  const names = new Map(originals.flatMap((thing) => idOf(thing) ?? []).map((id) => [id, freshId(id)]));
  const copies = originals.map((thing) => {
    const copy = renaming(carried(thing, area, shift(by)), names);
    const id = names.get(idOf(thing) as string);
    return { ...withFields(copy, id ? { id } : {}), index: copy.letter === undefined ? undefined : copy.index };
  });
  return withoutThings({ ...laid(plan, clip, shift(by)), things: [...plan.things, ...copies] }, covered);
}

/** The area stops at the map's edge. Gives where it has got to. */
export function moved(plan: Plan, area: Area, [dx, dy]: Point): { plan: Plan; area: Area } {
  const by: Point = [
    Math.max(-area.left, Math.min(dx, plan.width - area.left - area.width)),
    Math.max(-area.top, Math.min(dy, plan.rows.length - area.top - area.height)),
  ];
  const target = shifted(area, by);
  if (by[0] === 0 && by[1] === 0) return { plan, area };
  const things = withoutCovered(plan, area, target).things.map((thing) => carried(thing, area, shift(by)));
  return { plan: { ...laid(cut(plan, area), { area, plan }, shift(by)), things }, area: target };
}

/** Makes the map an area of itself, which may reach past it. The cells in tests keep up. */
export function resized(plan: Plan, area: Area): Plan {
  const { left, top, width, height } = area;
  if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_MAP_SIDE) {
    throw new Refusal(`A map is from 1 to ${MAX_MAP_SIDE} cells each way`);
  }
  const goal = shift([-left, -top]);
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => glyphAt(plan, [left + x, top + y])),
  );
  const outside = new Set(plan.things.filter(({ at }) => !isWithin(area, at)));
  const things = withoutThings(plan, outside).things.map((thing) => carried(thing, EVERYWHERE, goal));
  const follow = (creature: Data): Data => amended(creature, ({ at }) => ({ at: carriedCell(at, goal) }));
  const tests = withExpectations(plan.keys.tests, ({ player, creatures }) => ({
    player: carriedCell(player, goal),
    creatures: isMapping(creatures)
      ? Object.fromEntries(Object.entries(creatures).map(([id, creature]) => [id, follow(creature)]))
      : creatures,
  }));
  return { width, rows, things, keys: { ...plan.keys, tests } };
}

const EVERYWHERE: Area = { left: -MAX_MAP_SIDE, top: -MAX_MAP_SIDE, width: 4 * MAX_MAP_SIDE, height: 4 * MAX_MAP_SIDE };
