import { InputError } from '../input-error';
import { Keys } from '../keys';
import { type LevelFile, openLevel } from '../level-file';
import { type PackFinder, readPackNames } from '../level-packs';
import { YamlFile } from '../yaml-file';
import { parseCampaign } from './campaign-file';
import { type Document, inFile } from './documents';
import { sharedKindOf } from './file-kind';
import { parseReplay } from './replay-file';

/** The levels of a level, campaign or replay file, not yet checked. */
export function levelsIn(text: string): readonly Document[] {
  const kind = sharedKindOf(text);
  if (kind === 'campaign') return parseCampaign(text).levels;
  return [kind === 'replay' ? parseReplay(text).level : { text, linesBefore: 0 }];
}

export const openLevelIn = (document: Document, finder: PackFinder): Promise<LevelFile> =>
  openLevel(document.text, finder).catch((error) => {
    throw inFile(document, error);
  });

/** The packs that a file's levels name. A file that cannot be read names none. */
export function packNamesIn(text: string): string[] {
  try {
    const fields = levelsIn(text).map((level) => new Keys(new YamlFile(level.text).root).get('packs'));
    return [...new Set(fields.flatMap((field) => [...readPackNames(field).keys()]))];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
