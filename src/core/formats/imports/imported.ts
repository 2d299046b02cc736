import { InputError } from '../input-error';
import type { LevelData } from '../print-level';

/** A level made from a foreign file, and the notes and credit to keep above it. */
export interface Imported {
  readonly data: LevelData;
  readonly comments: readonly string[];
}

export const MAX_LINES = 500_000;
export const MAX_PUZZLES = 10_000;
/** The cells of all boards and the steps of all solutions, once run lengths are expanded. */
export const MAX_EXPANDED = 8_000_000;

export const overLimit = (limit: number, things: string, line: number): InputError =>
  new InputError(`more than the limit of ${limit.toLocaleString('en')} ${things}`, line);

export class NothingToImport extends InputError {
  constructor() {
    super('no Sokoban board or Moving AI map was found', 1);
  }
}
