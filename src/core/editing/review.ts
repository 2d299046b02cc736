import type { TerrainPack } from '../content/terrain-pack';
import type { Attempt } from '../formats/attempt';
import { Field } from '../formats/field';
import { InputError } from '../formats/input-error';
import { compileFile, type LevelFile } from '../formats/level-file';
import type { Point } from '../sim/grid';
import type { Level } from '../sim/level';
import type { Reading } from './reading';
import { type Data, lowered } from './text/data';
import { pointOf } from './thing';

/** More than this many come of one mistake, such as pasting the wrong text as a map. */
const MOST_PROBLEMS = 2000;

export interface Problem {
  readonly message: string;
  /** From 1. */
  readonly line?: number;
  readonly at?: Point;
}

export interface Review {
  /** Only if there is no problem. */
  readonly file?: LevelFile;
  /** The level without its faulty parts. It can be looked at, but it may have no start. */
  readonly soundPart?: Level;
  readonly problems: readonly Problem[];
}

/** Finds every problem by the reader's own rules. */
export function review({ yaml }: Reading, packs: readonly TerrainPack[] = []): Review {
  const problems: Problem[] = [];
  const note = (error: unknown, where?: Point | Field): void => {
    if (!(error instanceof InputError)) throw error;
    const at = where instanceof Field ? pointOf(lowered(where.value as Data).at) : where;
    problems.push({ message: error.message, line: error.line, at });
  };
  const attempt: Attempt = (read, where) => {
    if (problems.length >= MOST_PROBLEMS) throw new InputError('there are more problems than these');
    try {
      return read();
    } catch (error) {
      note(error, where);
      return undefined;
    }
  };
  try {
    if (yaml instanceof InputError) throw yaml;
    const file = compileFile(yaml, attempt, packs);
    return { file: problems.length === 0 ? file : undefined, soundPart: file.level, problems };
  } catch (error) {
    if (problems.at(-1)?.message !== (error as Error).message) note(error);
    return { problems };
  }
}
