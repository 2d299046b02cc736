import { BEDROCK, FLOOR, glyphAt, type Plan, withGlyphs } from './plan';
import { legendOf } from './read-plan';
import { type Data, isList, isSame, listed, lowered, type Mapping, respelt } from './text/data';
import { isAt, LISTS, type List, pointOf, type Thing, written } from './thing';

/** The data of a file once a plan that was read from it has been changed. What is gone from a list is `undefined`. */
export function dataOf(plan: Plan, before: Plan, file: Mapping): Mapping {
  const { letters, legend, lettered } = keepLetters(plan);
  const { rows } = withGlyphs(
    plan,
    [...letters.values()].map(([{ at }]) => at),
    (at) => letters.get(`${at}`)?.[0].letter ?? FLOOR,
  );
  const lists = LISTS.map((list) => {
    const things = plan.things.filter((thing) => thing.list === list && !lettered.has(thing));
    return [list, listOf(list, things, plan.keys[list], before)];
  });
  return respelt({ ...plan.keys, ...Object.fromEntries(lists), legend, map: mapOf(rows, before.keys.map) }, file);
}

function mapOf(rows: Plan['rows'], old: Data): Data {
  const lines = rows.map((row) => row.join('').trimEnd());
  const oldLines = String(old).trimEnd().split('\n');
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
  for (const thing of things) {
    const { kind, id, ...rest } = thing.fields;
    const item = wasItem(thing) && thing.index !== undefined && isList(old) ? old[thing.index] : undefined;
    const { at } = lowered(item);
    const isUnmoved = isAt(pointOf(at) ?? [-1, -1], thing.at);
    const fields = respelt({ kind, id, at: isUnmoved ? at : written(thing.at), ...rest }, item);
    items[item === undefined ? items.length : (thing.index as number)] = fields;
  }
  return items;
}

/**
 * A letter stays on the map while all its things are on one cell of plain floor, as the legend has them. Where it is
 * the letter's only use, the legend follows the things. Any other thing leaves the legend for `things`.
 */
function keepLetters(plan: Plan): { letters: Map<string, Thing[]>; legend: Data; lettered: Set<Thing> } {
  const entries = legendOf(plan.keys);
  const groups = new Map<string, Thing[]>();
  const uses = new Map<string | undefined, number>();
  for (const thing of plan.things) {
    if (thing.letter === undefined) continue;
    const key = `${thing.letter} ${thing.at}`;
    if (!groups.has(key)) uses.set(thing.letter, (uses.get(thing.letter) ?? 0) + 1);
    groups.set(key, [...(groups.get(key) ?? []), thing]);
  }
  const letters = new Map<string, Thing[]>();
  let { legend } = plan.keys;
  for (const group of groups.values()) {
    const { at, letter = '' } = group[0];
    const entry = entries.get(letter);
    const isWhole = entry?.length === group.length && group.every(({ index }, place) => index === place);
    if (!isWhole || glyphAt(plan, at) !== FLOOR || letters.has(`${at}`)) continue;
    if (!group.every(({ fields }, index) => isSame(fields, entry[index]))) {
      if (uses.get(letter) !== 1) continue;
      const old = (legend as Mapping)[letter];
      const changed = group.map(({ fields }, index) => respelt(fields, listed(old)[index]));
      legend = { ...(legend as Mapping), [letter]: isList(old) ? changed : changed[0] };
    }
    letters.set(`${at}`, group);
  }
  return { letters, legend, lettered: new Set([...letters.values()].flat()) };
}
