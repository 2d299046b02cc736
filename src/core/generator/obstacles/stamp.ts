import { CREATURES, usualSize } from '../../content/creatures';
import { type Direction, rotate } from '../../sim/direction';
import type { Cell } from '../../sim/grid';
import type { Dice } from '../dice';
import type { Draft } from '../draft';
import { grown, type Room } from '../room';
import { LEGEND } from './legend';
import type { Piece, Rule } from './rule';
import { NEEDS, SHARED } from './shapes';

/** One cell of a piece that has found its place. */
export interface Impression {
  readonly at: Cell;
  readonly glyph: string;
  readonly isClaimed: boolean;
  /** The top of the picture. */
  readonly up: Direction;
}

interface Dot {
  readonly x: number;
  readonly y: number;
  readonly need: string;
  readonly glyph: string;
}

/** No creature starts nearer than this to where its room is entered. */
const ELBOW_ROOM = 3;
/** A prime that divides no room's number of places, so that counting by it visits them all in a scattered order. */
const STRIDE = 7919;
const SIZES = new Map<string, number>(CREATURES.map((kind) => [kind.name, usualSize(kind)]));
const dotsByPiece = new WeakMap<Piece, Dot[]>();

export const partsOf = (rule: Rule, glyph: string) => rule.legend?.[glyph] ?? LEGEND[glyph];
/** The width of a creature, and nothing for any other thing. */
export const bodySize = (kind: string): number | undefined => SIZES.get(kind);

function dotsOf(piece: Piece): Dot[] {
  if (!dotsByPiece.has(piece)) {
    const [shape, put] = piece.map((picture) => picture.split('/'));
    const dots = shape.flatMap((row, y) => [...row].map((need, x) => ({ x, y, need, glyph: put[y]?.[x] ?? ' ' })));
    dotsByPiece.set(
      piece,
      dots.filter(({ need }) => need !== ' '),
    );
  }
  return dotsByPiece.get(piece) as Dot[];
}

/** Finds one of the places in a room where a piece fits. */
export function findPlace(draft: Draft, room: Room, rule: Rule, piece: Piece, dice: Dice): Impression[] | undefined {
  const { grid } = draft;
  const dots = dotsOf(piece);
  const [first] = dots;
  const cells = draft.cellsOf(grown(room.box, 1)).filter((cell) => NEEDS[first.need](draft, cell, room));
  const places = cells.length * 8;
  const from = places && dice.below(places);
  for (let i = 0; i < places; i++) {
    const place = (from + i * STRIDE) % places;
    const up = (place & 3) as Direction;
    const right = rotate(up, place & 4 ? -1 : 1);
    const [across, down] = [grid.offsets[right], -grid.offsets[up]];
    const cellOf = ({ x, y }: Dot): Cell => cells[place >> 3] + (x - first.x) * across + (y - first.y) * down;
    if (!dots.every((dot) => NEEDS[dot.need](draft, cellOf(dot), room))) continue;
    const isCrowding = (dot: Dot) =>
      grid.gap(cellOf(dot), room.entry) < ELBOW_ROOM && partsOf(rule, dot.glyph)?.some(({ kind }) => bodySize(kind));
    if (dots.some(isCrowding)) continue;
    return dots.map((dot) => ({
      at: cellOf(dot),
      glyph: dot.glyph,
      isClaimed: !SHARED.includes(dot.need),
      up,
    }));
  }
}
