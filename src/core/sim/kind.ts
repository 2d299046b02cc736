import type { Direction } from './direction';
import type { State } from './state';

/** What decides where a body fits and what it breaks. */
export interface Build {
  readonly size: number;
  readonly force: number;
  readonly height: number;
}

export const MAX_SIZE = 8;

/** What a creature will try this turn: a step in a direction, `STRIKE | direction`, or STAY. */
export type Choice = number;
export const STAY: Choice = -1;
export const STRIKE = 4;

export const isStrike = (choice: Choice): boolean => choice >= STRIKE;
export const isStep = (choice: Choice): boolean => choice >= 0 && choice < STRIKE;
export const choiceDirection = (choice: Choice): Direction => (choice & 3) as Direction;

/** A way of moving. It reads the state and never changes it. */
export interface Mover {
  choose(state: State, creature: number): Choice;
  /** The hearts that one strike takes. */
  damage(build: Build): number;
}

export interface Kind {
  readonly name: string;
  readonly size: number;
  readonly force: number;
  readonly mover: Mover;
}
