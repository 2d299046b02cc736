import { BEDROCK, FLOOR, START_GLYPH } from '../../../core/content/terrain';
import { type Spot, thingAt, thingsOn } from '../../../core/editing/finding';
import { withoutThings } from '../../../core/editing/ids';
import { painted, stamped, withAdded, withStart } from '../../../core/editing/placing';
import { glyphAt, isOn, type Plan } from '../../../core/editing/plan';
import { areaBetween, cellsOf, lineBetween, regionOf, rimOf } from '../../../core/editing/shapes';
import { isAt, type Stamp, sideOf, type Thing } from '../../../core/editing/thing';
import { leadOf } from '../../../core/editing/wiring';
import type { Point } from '../../../core/sim/grid';
import { type Begin, type Grip, sketching } from './gesture';
import { placeAndLead } from './leading';

function stampsOn(
  { editor: { plan, catalogue }, heading }: Grip,
  stamp: Stamp,
  cells: Iterable<Point>,
  from: Spot,
): Thing[] {
  const size = catalogue.sizeOf(stamp);
  const fits = ([x, y]: Point): boolean => (x - from.at[0]) % size === 0 && (y - from.at[1]) % size === 0;
  return [...cells].filter(fits).map((at) => stamped(plan, catalogue, stamp, { ...from, at }, heading.value));
}

/** The brush, laid on some cells. There is one start, so that goes where the hand is. */
function applied(grip: Grip, plan: Plan, cells: Iterable<Point>, from: Spot, to: Spot): Plan {
  const brush = grip.brush.value;
  if (!('glyph' in brush)) return withAdded(plan, grip.editor.catalogue, stampsOn(grip, brush, cells, from));
  return brush.glyph === START_GLYPH ? withStart(plan, to.at) : painted(plan, cells, brush.glyph);
}

/** The first torch or prop of the author's own puts out all that the rooms would have had. */
function mindDressing({ editor, brush }: Grip): () => void {
  const list = 'list' in brush.value && brush.value.list;
  const isFirst = list && list !== 'things' && !editor.plan.keys[list];
  return () => isFirst && editor.tell(`Your ${list} now take the place of all the automatic ones`);
}

export const paint: Begin = (grip, from) => {
  const { editor } = grip;
  const brush = grip.brush.value;
  // A new thing's keys come into view, but not in place of a tab that is being watched.
  if ('list' in brush && editor.tab.value === 'Level') editor.tab.value = 'Cell';
  if ('list' in brush && leadOf(brush, editor.catalogue)) return placeAndLead(grip, brush, from);
  let { plan } = editor;
  let last: Point | undefined;
  const move = (to: Spot) => {
    if (!last || !isAt(last, to.at)) plan = applied(grip, plan, lineBetween(last ?? to.at, to.at), from, to);
    last = to.at;
    return { plan };
  };
  // A hand on an edge easily slips into the next cell, so a thing for an edge is not dragged out into a row.
  const isSingle = 'list' in brush && editor.catalogue.takes(brush, 'side');
  const single = (to: Spot) => ({ plan: applied(grip, editor.plan, [to.at], to, to) });
  return sketching(editor, isSingle ? single : move, mindDressing(grip));
};

const shape =
  (cellsBetween: (from: Point, to: Point) => Iterable<Point>, isFramed = true): Begin =>
  (grip, from) => {
    const move = (to: Spot) => ({
      plan: applied(grip, grip.editor.plan, cellsBetween(from.at, to.at), from, to),
      frame: isFramed ? areaBetween(from.at, to.at) : undefined,
    });
    return sketching(grip.editor, move, mindDressing(grip));
  };

export const line = shape(lineBetween, false);
export const rectangle = shape((from, to) => cellsOf(areaBetween(from, to)));
export const outline = shape((from, to) => rimOf(areaBetween(from, to)));

export const fill: Begin = (grip, from) => {
  grip.editor.edit((plan) => applied(grip, plan, regionOf(plan, from.at), from, from));
  return undefined;
};

/** It takes away the layer that it was begun on: things; or terrain such as water, to leave floor; or else all. */
export const erase: Begin = ({ editor }, from) => {
  const { catalogue } = editor;
  let { plan } = editor;
  const first = thingAt(plan, catalogue, from);
  const isFeature = (at: Point): boolean => ![FLOOR, BEDROCK, START_GLYPH].includes(glyphAt(editor.plan, at));
  let last = first && from.at;
  if (first) plan = withoutThings(plan, new Set([first]));
  return sketching(editor, ({ at }) => {
    const cells = lineBetween(last ?? at, at).slice(last ? 1 : 0);
    const isOwn = (cell: Point) => (thing: Thing) => sideOf(thing) === undefined || isAt(thing.at, cell);
    if (!first && isFeature(from.at)) plan = painted(plan, cells.filter(isFeature), FLOOR);
    else {
      plan = withoutThings(plan, new Set(cells.flatMap((cell) => thingsOn(plan, catalogue, cell).filter(isOwn(cell)))));
      if (!first) plan = painted(plan, cells, BEDROCK);
    }
    last = at;
    return { plan };
  });
};

/** A thing is picked with its keys, but not with those that only make sense where it is. */
export const pick: Begin = ({ editor: { plan, catalogue }, brush }, from) => {
  const thing = thingAt(plan, catalogue, from);
  const { id, to, stations, side, ...fields } = thing?.fields ?? {};
  if (isOn(plan, from.at)) brush.value = thing ? { list: thing.list, fields } : { glyph: glyphAt(plan, from.at) };
  return undefined;
};
