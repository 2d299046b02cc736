import { dirname } from 'node:path';
import type { LevelFile } from '../../core/formats/level-file';
import { sharedKindOf } from '../../core/formats/sharing/file-kind';
import { levelsIn, openLevelIn } from '../../core/formats/sharing/levels-in';
import { readText } from './files';
import { PacksBeside } from './packs-beside';

interface FoundLevel {
  /** Its file's path, and its number if it is in a campaign. */
  readonly label: string;
  readonly text: string;
  /** How many levels its file has. */
  readonly among: number;
  /** Nothing, if it has a fault. */
  load(): Promise<LevelFile | undefined>;
}

type Report = (path: string, error: unknown) => void;

/** The levels of some files. One file is held at a time, and neighbours share their packs. Faults go to `report`. */
export function* levelsOf(paths: readonly string[], report: Report): Generator<FoundLevel> {
  let packs: PacksBeside | undefined;
  for (const path of paths) {
    if (packs?.folder !== dirname(path)) packs = new PacksBeside(dirname(path));
    yield* levelsAt(path, packs, report);
  }
}

function levelsAt(path: string, packs: PacksBeside, report: Report): FoundLevel[] {
  try {
    const text = readText(path);
    const isCampaign = sharedKindOf(text) === 'campaign';
    return levelsIn(text).map((level, index, { length }) => ({
      label: isCampaign ? `${path}, level ${index + 1}` : path,
      text: level.text,
      among: length,
      load: () => openLevelIn(level, packs).catch((error) => void report(path, error)),
    }));
  } catch (error) {
    report(path, error);
    return [];
  }
}
