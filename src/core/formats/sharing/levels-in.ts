import { type LevelFile, openLevel } from '../level-file';
import type { PackFinder } from '../level-packs';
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
