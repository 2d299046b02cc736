import { BEDROCK, START_GLYPH } from '../content/terrain';
import type { Point } from '../sim/grid';
import type { Mapping } from './text/data';
import type { Thing } from './thing';

/** A level as the editor draws and changes it. It may have faults. Nothing in it is ever changed in place. */
export interface Plan {
  readonly width: number;
  /** Glyphs. A legend letter gives way to floor, or to the name of the terrain that it lays. A row may be short. */
  readonly rows: readonly (readonly string[])[];
  readonly things: readonly Thing[];
  /** The level's top-level keys, in lower case. `rows` and `things` overrule those that they were read from. */
  readonly keys: Mapping;
}

/** A change that cannot be made. Its message is for the author. */
export class Refusal extends Error {}

export function glyphAt({ rows }: Plan, [x, y]: Point): string {
  const glyph = rows[y]?.[x];
  return glyph === undefined || glyph === ' ' ? BEDROCK : glyph;
}

export const isOn = ({ width, rows }: Plan, [x, y]: Point): boolean => x >= 0 && y >= 0 && x < width && y < rows.length;

export function startOf({ rows }: Plan): Point | undefined {
  const y = rows.findIndex((row) => row.includes(START_GLYPH));
  return y < 0 ? undefined : [rows[y].indexOf(START_GLYPH), y];
}

/** Each cell's glyph is laid at its `goal`, unless that is off the map. Rows that do not change are shared. */
export function withGlyphs(
  plan: Plan,
  cells: Iterable<Point>,
  glyphOf: (cell: Point) => string,
  goal = (cell: Point) => cell,
): Plan {
  const rows = [...plan.rows];
  for (const cell of cells) {
    const at = goal(cell);
    const [x, y] = at;
    if (!isOn(plan, at)) continue;
    const glyph = glyphOf(cell);
    if (glyph === (rows[y][x] ?? BEDROCK)) continue;
    const row = (rows[y] === plan.rows[y] ? [...rows[y]] : rows[y]) as string[];
    while (row.length < x) row.push(BEDROCK);
    row[x] = glyph;
    rows[y] = row;
  }
  return { ...plan, rows };
}

export const withKeys = (plan: Plan, keys: Mapping): Plan => ({ ...plan, keys: { ...plan.keys, ...keys } });

/** With no new thing, the old one is taken away. */
export const withThing = (plan: Plan, old: Thing, changed?: Thing): Plan => ({
  ...plan,
  things: plan.things.flatMap((thing) => (thing === old ? (changed ?? []) : thing)),
});
