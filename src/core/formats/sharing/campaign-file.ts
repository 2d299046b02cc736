import { FORMAT_KEY, keysOfFile } from '../file-format';
import { InputError } from '../input-error';
import { needed, optional, readKeys } from '../key-table';
import { Keys } from '../keys';
import { SETTING_KEYS } from '../level-setting';
import { printEntry } from '../print-level';
import { shortText } from '../shape';
import { YamlFile } from '../yaml-file';
import { type Document, documentsOf, printDocuments, within } from './documents';

export const MAX_CAMPAIGN_LEVELS = 10_000;
export const MAX_CAMPAIGN_NAME = 100;
export const MAX_CAMPAIGN_INTRO = 400;

export const CAMPAIGN_KEYS = {
  ...FORMAT_KEY,
  campaign: needed(shortText(MAX_CAMPAIGN_NAME), 'The campaign’s name. Its levels follow, each under a line "---".'),
  intro: optional(shortText(MAX_CAMPAIGN_INTRO), 'A line shown above the list of levels.'),
};

interface CampaignFile {
  readonly name: string;
  readonly intro?: string;
  /** In order, and not yet checked: `openLevelIn` compiles one. */
  readonly levels: readonly Document[];
}

export function parseCampaign(text: string): CampaignFile {
  const documents = documentsOf(text);
  const heading: Document = documents.next().value ?? { text, linesBefore: 0 };
  const { campaign, intro } = within(heading, (yaml) => {
    const owner = 'a campaign’s heading';
    const { root } = new YamlFile(yaml);
    new Keys(root).get('map')?.fail('a level is in the campaign’s heading; put a line "---" above each level');
    return readKeys(keysOfFile(root, Object.keys(CAMPAIGN_KEYS), owner), CAMPAIGN_KEYS, owner);
  });
  const levels: Document[] = [];
  for (const level of documents) {
    if (levels.push(level) <= MAX_CAMPAIGN_LEVELS) continue;
    const limit = MAX_CAMPAIGN_LEVELS.toLocaleString('en');
    throw new InputError(`the campaign has more than the limit of ${limit} levels`, level.linesBefore + 1);
  }
  if (levels.length === 0) throw new InputError('the campaign has no levels; put each under a line "---"', 1);
  return { name: campaign || 'Untitled', intro, levels };
}

/** `levels` are the texts of level files. */
export function printCampaign(name: string, levels: readonly string[], intro?: string): string {
  const heading = printEntry('campaign', name.slice(0, MAX_CAMPAIGN_NAME)) + (intro ? printEntry('intro', intro) : '');
  return printDocuments(heading, levels);
}

/** A level's name, found without building its map. */
export const titleOf = (text: string): string =>
  readKeys(new Keys(new YamlFile(text).root), { name: SETTING_KEYS.name }, 'a level').name;
