import { BEDROCK } from '../content/terrain';
import { withLetters } from './legend';
import type { Plan } from './plan';
import { type Data, isList, lowered, type Mapping, respelt } from './text/data';
import { isAt, LISTS, type List, pointOf, type Thing, written } from './thing';

/** The data of a file once a plan that was read from it has been changed. What is gone from a list is `undefined`. */
export function dataOf(plan: Plan, before: Plan, file: Mapping): Mapping {
  const { rows, legend, lettered } = withLetters(plan);
  const lists = LISTS.map((list) => {
    const things = plan.things.filter((thing) => thing.list === list && !lettered.has(thing));
    return [list, listOf(list, things, plan.keys[list], before)];
  });
  return respelt({ ...plan.keys, ...Object.fromEntries(lists), legend, map: mapOf(rows, before) }, file);
}

function mapOf(rows: Plan['rows'], { rows: oldRows, keys: { map: old, legend } }: Plan): Data {
  const oldLines = String(old).trimEnd().split('\n');
  // With no letters to lose, a row that is shared with the old plan is its old line.
  const lines = rows.map((row, y) => (row === oldRows[y] && !legend ? oldLines[y] : row.join('')).trimEnd());
  if (lines.length === oldLines.length && lines.every((line, y) => line === oldLines[y].trimEnd())) return old;
  // YAML takes the margin from the first row, and the reader drops blank rows from the end.
  const first = Math.max(0, lines.findIndex(Boolean));
  lines[first] = lines[first].replace(/^ */, (spaces) => BEDROCK.repeat(spaces.length));
  lines[lines.length - 1] ||= BEDROCK;
  return `${lines.join('\n')}\n`;
}

function listOf(list: List, things: readonly Thing[], old: Data, before: Plan): Data {
  if (!isList(old) && things.length === 0) return old;
  const items = isList(old) ? [...old] : [];
  const wasItem = (thing: Thing): boolean => thing.list === list && thing.letter === undefined;
  for (const { index } of before.things.filter(wasItem)) items[index as number] = undefined;
  const untouched = new Set(before.things.filter(wasItem));
  for (const thing of things) {
    if (untouched.has(thing) && isList(old)) {
      items[thing.index as number] = old[thing.index as number];
      continue;
    }
    const { kind, id, ...rest } = thing.fields;
    const item = wasItem(thing) && thing.index !== undefined && isList(old) ? old[thing.index] : undefined;
    const { at } = lowered(item);
    const isUnmoved = isAt(pointOf(at) ?? [-1, -1], thing.at);
    const fields = respelt({ kind, id, at: isUnmoved ? at : written(thing.at), ...rest }, item);
    items[item === undefined ? items.length : (thing.index as number)] = fields;
  }
  return items;
}
