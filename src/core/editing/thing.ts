import { TRUE_WORDS } from '../formats/field';
import { USUAL_FACING, USUAL_TAIL } from '../formats/things/creature-keys';
import {
  COMPASS,
  COMPASS_LETTERS,
  type Direction,
  DX,
  DY,
  type Heading,
  reverse,
  WINDS,
  type Wind,
} from '../sim/direction';
import type { Point } from '../sim/grid';
import type { Position } from '../view/sight';
import { type Data, isList, listed, type Mapping, wordOf } from './text/data';

export const LISTS = ['things', 'torches', 'props'] as const;
export type List = (typeof LISTS)[number];

/** Anything that a level places by cell: a torch or a prop too. */
export interface Thing {
  readonly list: List;
  readonly at: Point;
  /** Its keys but `at`, in lower case. */
  readonly fields: Mapping;
  /** Its place in its list or, with `letter`, in that entry of the legend. A new thing has none. */
  readonly index?: number;
  readonly letter?: string;
}

/** A thing that waits for a cell. */
export type Stamp = Pick<Thing, 'list' | 'fields'>;

export const kindOf = ({ list, fields }: Stamp): string => (list === 'torches' ? 'torch' : wordOf(fields.kind));

export const idOf = ({ fields: { id } }: Thing): string | undefined => (typeof id === 'string' ? id : undefined);

export function headingOf(data: Data): Heading | undefined {
  const heading = WINDS.indexOf(wordOf(data) as Wind);
  return heading < 0 ? undefined : (heading as Heading);
}

export function sideOf({ fields }: Thing): Direction | undefined {
  const heading = headingOf(fields.side);
  return heading !== undefined && heading < COMPASS.length ? (heading as Direction) : undefined;
}

export const isSet = (data: Data): boolean => TRUE_WORDS.includes(wordOf(data));

export function pointOf(data: Data): Point | undefined {
  if (!isList(data) || data.length !== 2) return undefined;
  const point = data.map((part) => (wordOf(part) ? Number(part) : Number.NaN));
  return point.every(Number.isSafeInteger) ? (point as Point) : undefined;
}

export const written = (at: Point): Data => at.map(String);
export const isAt = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];
export const stepped = ([x, y]: Point, heading: Heading): Point => [x + DX[heading], y + DY[heading]];
export const middle = ([x, y]: Point, size = 1): Position => ({ x: x + size / 2, y: y + size / 2 });

export const withFields = (thing: Thing, fields: Mapping): Thing => ({
  ...thing,
  fields: { ...thing.fields, ...fields },
});

export const stationsOf = ({ fields }: Thing): Point[] =>
  listed(fields.stations).flatMap((station) => [pointOf(station)].filter((at) => at !== undefined));

/** The cells of a serpent behind its head. */
export function tailOf({ at, fields }: Thing): Point[] {
  const steps = fields.tail
    ? [...wordOf(fields.tail)].map((letter) => COMPASS_LETTERS.indexOf(letter)).filter((step) => step >= 0)
    : Array(USUAL_TAIL).fill(reverse(headingOf(fields.facing) ?? USUAL_FACING));
  let tip = at;
  return steps.map((step) => {
    tip = stepped(tip, step);
    return tip;
  });
}
