import { MAX_MAP_SIDE, MAX_THINGS } from '../formats/limits';
import { legendOf } from './legend';
import type { Plan } from './plan';
import { type Data, isList, lowered } from './text/data';
import { LISTS, pointOf, type Thing } from './thing';

/** Whatever can be drawn of a level. Gives nothing if it has no map, or one past the limits. */
export function readPlan(data: Data): Plan | undefined {
  const keys = lowered(data);
  const lines = typeof keys.map === 'string' ? keys.map.trimEnd().split('\n', MAX_MAP_SIDE + 1) : [];
  if (lines.length > MAX_MAP_SIDE || lines.some((line) => line.trimEnd().length > 2 * MAX_MAP_SIDE)) return undefined;
  const rows = lines.map((line) => [...line.trimEnd()]);
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (width === 0 || width > MAX_MAP_SIDE) return undefined;

  const things: Thing[] = [];
  const legend = legendOf(keys);
  for (let y = 0; legend.size > 0 && y < rows.length; y++) {
    rows[y].forEach((letter, x) => {
      const entry = legend.get(letter);
      if (!entry || things.length > MAX_THINGS) return;
      rows[y][x] = entry.ground;
      things.push(
        ...entry.things.map((fields, index): Thing => ({ list: 'things', at: [x, y], fields, letter, index })),
      );
    });
  }
  if (things.length > MAX_THINGS) return undefined;
  for (const list of LISTS) {
    const items = keys[list];
    (isList(items) ? items : []).forEach((item, index) => {
      const { at: cell, ...fields } = lowered(item);
      const at = pointOf(cell);
      if (at) things.push({ list, at, fields, index });
    });
  }
  return { width, rows, things, keys };
}
