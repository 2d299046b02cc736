import { FLOOR, START_GLYPH } from '../content/terrain';
import type { Point } from '../sim/grid';
import { glyphAt, isOn, type Plan } from './plan';

/** A rectangle of whole cells. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const areaBetween = ([ax, ay]: Point, [bx, by]: Point): Area => ({
  left: Math.min(ax, bx),
  top: Math.min(ay, by),
  width: Math.abs(ax - bx) + 1,
  height: Math.abs(ay - by) + 1,
});

export const wholeOf = ({ width, rows }: Plan): Area => ({ left: 0, top: 0, width, height: rows.length });

export const isWithin = ({ left, top, width, height }: Area, [x, y]: Point): boolean =>
  x >= left && y >= top && x < left + width && y < top + height;

export const shifted = (area: Area, [dx, dy]: Point): Area => ({ ...area, left: area.left + dx, top: area.top + dy });

export function* cellsOf({ left, top, width, height }: Area): Generator<Point> {
  for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) yield [x, y];
}

export function* rimOf({ left, top, width, height }: Area): Generator<Point> {
  for (let y = 0; y < height; y++) {
    const stride = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += stride) yield [left + x, top + y];
  }
}

/** Each cell is beside the last, never at its corner, so that a line of floor can be walked. */
export function lineBetween([x, y]: Point, to: Point): Point[] {
  const [across, down] = [Math.abs(to[0] - x), Math.abs(to[1] - y)];
  const cells: Point[] = [[x, y]];
  for (let i = 0, j = 0; i < across || j < down; ) {
    if ((1 + 2 * i) * down < (1 + 2 * j) * across) i++;
    else j++;
    cells.push([x + i * Math.sign(to[0] - x), y + j * Math.sign(to[1] - y)]);
  }
  return cells;
}

/** The cells of one terrain that are joined to a cell by their sides. */
export function* regionOf(plan: Plan, from: Point): Generator<Point> {
  const terrainAt = (at: Point): string => {
    const glyph = glyphAt(plan, at);
    return glyph === START_GLYPH ? FLOOR : glyph;
  };
  const terrain = terrainAt(from);
  const met = new Uint8Array(plan.width * plan.rows.length);
  const waiting: Point[] = [];
  const meet = (x: number, y: number): void => {
    const at: Point = [x, y];
    if (!isOn(plan, at) || met[y * plan.width + x] || terrainAt(at) !== terrain) return;
    met[y * plan.width + x] = 1;
    waiting.push(at);
  };
  meet(...from);
  for (let at = waiting.pop(); at; at = waiting.pop()) {
    const [x, y] = at;
    yield at;
    meet(x - 1, y);
    meet(x + 1, y);
    meet(x, y - 1);
    meet(x, y + 1);
  }
}

/** The part of an area that is on the map, if any is. */
export function clipped({ left, top, width, height }: Area, plan: Plan): Area | undefined {
  const first: Point = [Math.max(0, left), Math.max(0, top)];
  const last: Point = [Math.min(plan.width, left + width) - 1, Math.min(plan.rows.length, top + height) - 1];
  return first[0] <= last[0] && first[1] <= last[1] ? areaBetween(first, last) : undefined;
}
