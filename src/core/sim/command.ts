import { DIRECTIONS, type Direction } from './direction';

const VERBS = ['step', 'use', 'sword', 'bomb', 'crossbow'] as const;
export type Verb = (typeof VERBS)[number];

/** Commands carry a compass direction, so where the player looks is no part of the game. */
export type Command = { readonly verb: 'wait' | 'drink' } | { readonly verb: Verb; readonly direction: Direction };

export const WAIT: Command = { verb: 'wait' };
export const DRINK: Command = { verb: 'drink' };

export const COMMANDS: readonly Command[] = [
  ...VERBS.flatMap((verb) => DIRECTIONS.map((direction) => ({ verb, direction }))),
  WAIT,
  DRINK,
];
