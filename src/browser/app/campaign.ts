import type { Digest } from '../../core/formats/level-digest';
import { type LoadedLevel, loadText } from './loaded-level';

const TEXTS = import.meta.glob<string>('../../../assets/campaign/*.yaml', { query: '?raw', import: 'default' });
const DIGESTS = import.meta.glob<Digest>('../../../assets/campaign/*.yaml', {
  query: '?digest',
  import: 'default',
  eager: true,
});

/** The built-in levels, in the order of their file names. Each is fetched when it is played. */
export const CAMPAIGN = Object.keys(TEXTS)
  .sort()
  .map((path, place) => {
    const file = path.slice(path.lastIndexOf('/') + 1);
    const numbered = file.replace(/\.yaml$/, '');
    return {
      ...DIGESTS[path],
      numbered,
      name: numbered.replace(/^\d+-/, ''),
      text: TEXTS[path],
      load: async (): Promise<LoadedLevel> => ({ ...(await loadText(file, await TEXTS[path]())), place }),
    };
  });

export const CAMPAIGN_NAMES = CAMPAIGN.map(({ name }) => name);
