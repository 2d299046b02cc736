import type { Direction } from './direction';

export const VERBS = ['step', 'use', 'sword', 'bomb', 'crossbow'] as const;
export type Verb = (typeof VERBS)[number];

/** Commands carry a compass direction, so where the player looks is no part of the game. */
export type Command = { readonly verb: 'wait' } | { readonly verb: Verb; readonly direction: Direction };

export const WAIT: Command = { verb: 'wait' };
