import type { Heading } from './direction';
import type { Cell } from './grid';

/** What a creature will try this turn: STAY, or a deed joined to a heading, as in `STRIKE | heading`. */
export type Choice = number;
export const STAY: Choice = -1;

/** A bare heading is a step. */
export const STEP = 0 << 3;
export const STRIKE = 1 << 3;
/** Brings one of its absent parts into the cell. */
export const SPAWN = 2 << 3;
export const FACE = 3 << 3;
/** Something that only its own way of moving knows how to do. */
export const SPECIAL = 4 << 3;

export const deedOf = (choice: Choice): number => choice & (7 << 3);
export const headingOf = (choice: Choice): Heading => (choice & 7) as Heading;

/** Names the cell of a large body from which the deed is done. */
export const doneFrom = (origin: Cell, choice: Choice): Choice => (origin << 6) | choice;
export const originOf = (choice: Choice): Cell => choice >> 6;
