import * as v from 'valibot';
import { fingerprint } from '../../../core/formats/bytes';
import { InputError, printable } from '../../../core/formats/input-error';
import { MAX_CAMPAIGN_NAME, parseCampaign, titleOf } from '../../../core/formats/sharing/campaign-file';
import { spentSaves } from '../../storage/slots';
import type { CampaignOnShow, Placing } from '../../ui/share/seams';
import { type LoadedLevel, loadDocument } from '../loaded-level';
import type { Saves } from '../saves';

/** Its own data in a save, which holds the whole campaign so that play can go on past the level. */
const DATA = v.object({ file: v.string(), campaign: v.string(), index: v.number() });

/** Each level is compiled when it is played. Its score follows its text, however the file is reordered or saved. */
export function customCampaign(file: string, text: string): CampaignOnShow {
  const { name, intro, levels } = parseCampaign(text);
  return {
    name,
    intro,
    file,
    text,
    mode: `campaign: ${printable(name).slice(0, MAX_CAMPAIGN_NAME)}`,
    levels: levels.map((level) => {
      const lines = level.text.split(/[\r\n]/).map((line) => line.trimEnd());
      return { ...level, title: titleOrFault(level.text), key: fingerprint(lines.filter(Boolean).join('\n')) };
    }),
  };
}

export async function customLevel(saves: Saves, among: Placing): Promise<LoadedLevel> {
  const { campaign, index } = among;
  const { file, text, mode, levels } = campaign;
  const loaded = { ...(await loadDocument(file, levels[index], campaign.finder)), among };
  if (campaign.isTrial) return { ...loaded, onReturn: () => {} };
  return {
    ...loaded,
    keeping: { mode, data: { file, campaign: text, index }, replaces: spentSaves(await saves.refresh(), mode) },
  };
}

/** The fault itself is told when the level is chosen. */
function titleOrFault(text: string): string {
  try {
    return titleOf(text);
  } catch (error) {
    if (error instanceof InputError) return 'A level with a fault';
    throw error;
  }
}

/** A save, with its place in a campaign file if it has one. One whose campaign is unreadable is played on its own. */
export function withCampaign(loaded: LoadedLevel): LoadedLevel {
  const data = loaded.keeping?.data;
  if (!v.is(DATA, data)) return loaded;
  try {
    const among: Placing = { campaign: customCampaign(data.file, data.campaign), index: data.index };
    return among.campaign.levels[data.index] ? { ...loaded, among } : loaded;
  } catch (error) {
    if (error instanceof InputError) return loaded;
    throw error;
  }
}
