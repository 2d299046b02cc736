import { InputError } from '../formats/input-error';
import { type LevelFile, parseLevel } from '../formats/level-file';
import type { Point } from '../sim/grid';

export interface Problem {
  readonly message: string;
  /** From 1. */
  readonly line?: number;
  readonly at?: Point;
}

export interface Review {
  /** Only if there is no problem. */
  readonly file?: LevelFile;
  readonly problems: readonly Problem[];
}

export function review(text: string): Review {
  try {
    return { file: parseLevel(text), problems: [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problems: [{ message: error.message, line: error.line }] };
  }
}
