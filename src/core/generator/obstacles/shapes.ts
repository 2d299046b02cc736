import { BEDROCK, FLOOR } from '../../content/terrain';
import type { Cell } from '../../sim/grid';
import type { Draft } from '../draft';
import type { Room } from '../room';
import type { Piece } from './rule';

type Test = (draft: Draft, cell: Cell, room: Room) => boolean;

const free =
  (glyphs: string): Test =>
  (draft, cell, room) =>
    glyphs.includes(draft.glyphs[cell]) && !draft.claimed[cell] && draft.isIn(room.box, cell);

/** What each glyph of a shape asks of its cell. A space asks nothing. */
export const NEEDS: Readonly<Record<string, Test>> = {
  '.': free(`${FLOOR},`),
  '~': free('~'),
  O: free('O~'),
  /** Bedrock, which may be the room's own wall. */
  '#': (draft, cell) => draft.glyphs[cell] === BEDROCK && !draft.claimed[cell],
  /** Anything that cannot be walked on. */
  X: (draft, cell) => !draft.isWalkable(cell),
  /** Floor that is walked on, and may serve others too. */
  ':': (draft, cell, room) => draft.isWalkable(cell) && draft.isIn(room.box, cell),
  /** Anything that may be built over. */
  x: (draft, cell, room) => !draft.claimed[cell] && draft.isIn(room.box, cell),
  /** The way on, if it has no door, and the cell before it. */
  G: (_, cell, { wayOn }) => cell === wayOn?.at && !wayOn.fitting,
  g: (draft, cell, room) => draft.glyphs[cell] === FLOOR && draft.isIn(room.box, cell),
};

/** These take nothing from the cell. */
export const SHARED = 'X:';

export const anywhere = (put: string): Piece => ['.', put];
export const inTheOpen = (put: string): Piece => [':::/:.:/:::', `/ ${put}`];
export const byWall = (put: string): Piece => ['#/./:', `/${put}`];
export const inWall = (put: string): Piece => ['#/:', put];
export const inCorner = (put: string): Piece => [' X/X.:/ :', `/ ${put}`];
export const inPassage = (put: string): Piece => [' :/X.X/ :', `/ ${put}`];
export const downALine = (put: string): Piece => [':/:/:/.', `///${put}`];
export const inWater = (put: string): Piece => ['~/~/:', put];
export const onBank = (put: string): Piece => ['O/./:', `/${put}`];
/** Free floor in the shape of what is put. */
export const onFloor = (put: string): Piece => [put.replace(/[^/ :]/g, '.'), put];
/** Built over whatever is there, with `:` for the floor from which it is reached. */
export const built = (put: string): Piece => [put.replace(/[^/ :]/g, 'x'), put];
/** Built with its back to a wall. */
export const bay = (put: string): Piece => [`${'X'.repeat(put.indexOf('/'))}/${built(put)[0]}`, `/${put}`];
/** In the way on, or on the cell before it, and then in a line back into the room. */
export const atGate = (doorway: string, sill = ' ', line = ''): Piece => [
  `#G#/ g${[...line].map((glyph) => (glyph === ':' ? '/ :' : '/ x')).join('')}`,
  ` ${doorway}/ ${sill}${[...line].map((glyph) => `/ ${glyph}`).join('')}`,
];
