import { createReadStream, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../../core/formats/input-error';
import { type LevelFile, openLevel } from '../../core/formats/level-file';
import { MAX_FILE_BYTES } from '../../core/formats/limits';
import { MANIFEST } from '../../core/formats/packs/gatherer';
import { sharedKindOf } from '../../core/formats/sharing/file-kind';
import { levelsIn, openLevelIn } from '../../core/formats/sharing/levels-in';
import { decodeText } from '../../core/formats/text';
import { PacksBeside } from './packs-beside';
import { unreadable } from './unreadable';

/** Reads no further than one byte past the limit, which is enough to refuse the file. */
export const readBytes = (path: string): Promise<Buffer> =>
  buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch((error) => {
    throw unreadable(error);
  });

export const readText = async (path: string): Promise<string> => decodeText(await readBytes(path));

export async function loadLevel(path: string): Promise<LevelFile> {
  const text = await readText(path);
  const kind = sharedKindOf(text);
  if (kind !== 'level') throw new InputError(`this is a ${kind}, and this command takes one level`, 1);
  return openLevel(text, new PacksBeside(path));
}

/** The text of a level, campaign or replay file that has no fault. */
export async function readSound(path: string, packs = new PacksBeside(path)): Promise<string> {
  const text = await readText(path);
  for (const level of levelsIn(text)) await openLevelIn(level, packs);
  return text;
}

export interface FoundLevel {
  readonly path: string;
  /** Its path, and its number if it is in a campaign. */
  readonly label: string;
  load(): Promise<LevelFile>;
}

/** The levels of the files that `findLevelFiles` finds. */
export async function findLevels(
  paths: readonly string[],
  report: (path: string, error: unknown) => void,
): Promise<FoundLevel[]> {
  const found: FoundLevel[] = [];
  for (const path of findLevelFiles(paths, report)) {
    const load = async (): Promise<void> => {
      const text = await readText(path);
      const isCampaign = sharedKindOf(text) === 'campaign';
      levelsIn(text).forEach((level, index) => {
        const label = isCampaign ? `${path}, level ${index + 1}` : path;
        found.push({ path, label, load: () => openLevelIn(level, new PacksBeside(path)) });
      });
    };
    await load().catch((error) => report(path, error));
  }
  return found;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The files named, and the YAML files at any depth of the folders named but packs' manifests, each once. */
export function findLevelFiles(paths: readonly string[], report: (path: string, error: InputError) => void): string[] {
  const seen = new Set<string>();
  const visit = (path: string, isWanted: boolean): string[] => {
    try {
      const stats = statSync(path);
      if (!isWanted && !stats.isDirectory()) return [];
      const identity = stats.isFIFO() ? path : realpathSync(path);
      if (seen.has(identity)) return [];
      seen.add(identity);
      if (!stats.isDirectory()) return [path];
      const names = readdirSync(path).filter((name) => !name.startsWith('.') && name !== 'node_modules');
      return names
        .sort(byName)
        .flatMap((name) => visit(join(path, name), /\.ya?ml$/i.test(name) && !MANIFEST.test(name)));
    } catch (error) {
      const isDeadLink = !isWanted && (error as NodeJS.ErrnoException).code === 'ENOENT';
      if (!isDeadLink) report(path, unreadable(error));
      return [];
    }
  };
  return paths.flatMap((path) => visit(path, true));
}
