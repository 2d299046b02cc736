import { dirname } from 'node:path';
import { InputError } from '../../core/formats/input-error';
import { type LevelFile, openLevel } from '../../core/formats/level-file';
import { MAX_FILE_BYTES } from '../../core/formats/limits';
import { sharedKindOf } from '../../core/formats/sharing/file-kind';
import { levelsIn, openLevelIn } from '../../core/formats/sharing/levels-in';
import { decodeText } from '../../core/formats/text';
import { PacksBeside } from './packs-beside';
import { readUpTo } from './read-up-to';
import { unreadable } from './unreadable';

export function readBytes(path: string): Buffer {
  try {
    return readUpTo(path, MAX_FILE_BYTES);
  } catch (error) {
    throw unreadable(error);
  }
}

export const readText = (path: string): string => decodeText(readBytes(path));

export async function loadLevel(path: string, text = readText(path)): Promise<LevelFile> {
  const kind = sharedKindOf(text);
  if (kind !== 'level') throw new InputError(`this is a ${kind}, and this command takes one level`, 1);
  return openLevel(text, new PacksBeside(dirname(path)));
}

/** The text of a level, campaign or replay file that has no fault. */
export async function readChecked(path: string, packs = new PacksBeside(dirname(path))): Promise<string> {
  const text = readText(path);
  for (const level of levelsIn(text)) await openLevelIn(level, packs);
  return text;
}
