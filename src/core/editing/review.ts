import type { TerrainPack } from '../content/terrain-pack';
import type { Attempt } from '../formats/attempt';
import { Field } from '../formats/field';
import { InputError } from '../formats/input-error';
import { compileFile, type LevelFile } from '../formats/level-file';
import type { Point } from '../sim/grid';
import type { Level } from '../sim/level';
import type { Plan } from './plan';
import type { Reading } from './reading';
import { type Data, isMapping, listed, lowered } from './text/data';
import { pointOf } from './thing';

/** More than this many come of one mistake, such as pasting the wrong text as a map. */
const MOST_PROBLEMS = 2000;

export interface Problem {
  readonly message: string;
  /** From 1. */
  readonly line?: number;
  readonly at?: Point;
}

interface Review {
  /** Only if there is no problem. */
  readonly file?: LevelFile;
  /** The level without its faulty parts. It can be looked at, but it may have no start. */
  readonly soundPart?: Level;
  readonly problems: readonly Problem[];
}

/** The cell of an item of a list, or every cell of its letter if it is in the legend. */
function cellsOf(item: Data, { keys: { legend }, things }: Plan): Point[] {
  const letter = Object.entries(isMapping(legend) ? legend : {}).find(([, entry]) => listed(entry).includes(item))?.[0];
  const at = pointOf(lowered(item).at);
  if (letter === undefined) return at ? [at] : [];
  return things.filter((thing) => thing.letter === letter && thing.index === 0).map((thing) => thing.at);
}

/** Finds every problem by the reader's own rules. */
export function review({ yaml, plan }: Reading, packs: readonly TerrainPack[] = []): Review {
  const problems: Problem[] = [];
  const note = (error: unknown, where?: Point | Field): void => {
    if (!(error instanceof InputError)) throw error;
    const cells = where instanceof Field && plan ? cellsOf(where.value as Data, plan) : [];
    const places = cells.length > 0 ? cells.slice(0, MOST_PROBLEMS) : [where instanceof Field ? undefined : where];
    problems.push(...places.map((at) => ({ message: error.message, line: error.line, at })));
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
