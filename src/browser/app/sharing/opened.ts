import type { PackFinder } from '../../../core/formats/level-packs';
import { sharedKindOf } from '../../../core/formats/sharing/file-kind';
import { parseReplay } from '../../../core/formats/sharing/replay-file';
import { type Rehearsal, rehearsing } from '../../../core/play/shared-play';
import { inSlices } from '../../timing/slices';
import type { CampaignOnShow } from '../../ui/share/seams';
import { BadLevel, type LoadedLevel, loadDocument, loadText } from '../loaded-level';
import { customCampaign } from './custom-campaign';

export interface Watched extends Rehearsal {
  readonly loaded: LoadedLevel;
}

/** A level to play, a campaign to choose from or a replay to watch. */
export type Opened = LoadedLevel | CampaignOnShow | Watched;

/** Reads the text of a level, campaign or replay file. Any fault in it is a BadLevel. */
export async function openedText(file: string, text: string, finder?: PackFinder): Promise<Opened> {
  try {
    const kind = sharedKindOf(text);
    if (kind === 'level') return await loadText(file, text, finder);
    if (kind === 'campaign') return { ...customCampaign(file, text), finder };
    const { level, ...play } = parseReplay(text);
    const loaded = await loadDocument(file, level, finder);
    return { ...(await inSlices(rehearsing(loaded.level, play))), loaded };
  } catch (error) {
    throw error instanceof BadLevel ? error : new BadLevel(file, error);
  }
}
