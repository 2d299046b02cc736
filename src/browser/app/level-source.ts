import { InputError } from '../../core/formats/input-error';
import type { PackFinder } from '../../core/formats/level-packs';
import { MAX_FILE_BYTES } from '../../core/formats/limits';
import { decodeText } from '../../core/formats/text';
import { CAMPAIGN, CAMPAIGN_NAMES } from './campaign';
import { BadLevel, type LoadedLevel } from './loaded-level';
import { PACKS } from './packs/library';
import { type Opened, openedText } from './sharing/opened';
import { fetchFromSite } from './site-files';

export type LevelSource = () => Opened | Promise<Opened>;

/** The level that the address asks for, or else the one that `lockstep play` has named in the page. */
export function requestedLevel(): LevelSource | undefined {
  const asked = new URLSearchParams(location.search).get('level');
  if (asked) return /\.yaml$/i.test(asked) ? () => fetchLevel(asked, asked) : () => builtInLevel(asked);
  const served = document.querySelector<HTMLMetaElement>('meta[name="lockstep-level"]')?.content;
  return served ? () => fetchLevel(served, decodeURIComponent(served), true) : undefined;
}

function builtInLevel(asked: string): Promise<LoadedLevel> {
  const entry = CAMPAIGN.find(({ name, numbered }) => [name, numbered].includes(asked.toLowerCase()));
  if (entry) return entry.load();
  const cause = `no built-in level has that name; give a path ending in .yaml, or one of ${CAMPAIGN_NAMES.join(', ')}`;
  throw new BadLevel(asked, new InputError(cause));
}

/** Looks beside the level, and then in the browser. */
const packsBeside = (level: URL, isPlayed: boolean): PackFinder => ({
  async find(name) {
    const { packOnSite } = await import('./packs/site-packs');
    return (await packOnSite(name, level, isPlayed)) ?? PACKS.find(name);
  },
  remedy: (name) => `put the folder ${name} or ${name}.zip beside the level, or drop either on this page`,
});

async function fetchLevel(path: string, file: string, isPlayed = false): Promise<Opened> {
  const text = await fetchText(path).catch((error: unknown) => {
    throw new BadLevel(
      file,
      error instanceof InputError ? error : new InputError('it could not be fetched from this site'),
    );
  });
  return openedText(file, text, packsBeside(new URL(path, location.href), isPlayed));
}

async function fetchText(path: string): Promise<string> {
  const url = new URL(path, location.href);
  if (url.origin !== location.origin) throw new InputError('a level must be on the same site as the game');
  const file = await fetchFromSite(url, MAX_FILE_BYTES);
  if (!file) throw new InputError('no such file');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
