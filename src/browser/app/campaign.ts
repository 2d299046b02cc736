import { describeError } from '../../core/formats/input-error';
import { parseLevel } from '../../core/formats/level-file';
import type { Level } from '../../core/sim/level';

export interface LoadedLevel {
  readonly level: Level;
  readonly text: string;
  /** The turns that its `solution` takes. */
  readonly par?: number;
  /** Its index in the campaign, if it is built in. */
  readonly place?: number;
}

/** Its message is `FILE:LINE: cause`. */
export class BadLevel extends Error {
  constructor(file: string, cause: unknown) {
    super(describeError(file, cause), { cause });
  }
}

export function loadText(file: string, text: string): LoadedLevel {
  try {
    const { level, solution } = parseLevel(text);
    return { level, text, par: solution?.length };
  } catch (error) {
    throw new BadLevel(file, error);
  }
}

const FILES = import.meta.glob<string>('../../../assets/campaign/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The built-in levels, in the order of their file names. */
export const CAMPAIGN = Object.keys(FILES)
  .sort()
  .map((path, place) => {
    const file = path.slice(path.lastIndexOf('/') + 1);
    const numbered = file.replace(/\.yaml$/, '');
    return {
      numbered,
      name: numbered.replace(/^\d+-/, ''),
      load: (): LoadedLevel => ({ ...loadText(file, FILES[path]), place }),
    };
  });

export const CAMPAIGN_NAMES = CAMPAIGN.map(({ name }) => name);
