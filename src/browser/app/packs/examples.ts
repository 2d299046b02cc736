import type { PackFiles } from '../../../core/content/terrain-pack';
import { InputError } from '../../../core/formats/input-error';

const FOLDER = '../../../../assets/packs/';
const URLS = import.meta.glob<string>('../../../../assets/packs/*/*', {
  eager: true,
  query: '?url',
  import: 'default',
});
const FILES = Object.entries(URLS).map(([key, url]) => {
  const [pack, path] = key.slice(FOLDER.length).split('/');
  return { pack, path, url };
});

/** The packs that come with the game. */
export const EXAMPLE_NAMES = [...new Set(FILES.map(({ pack }) => pack))];

export async function fetchExample(name: string): Promise<PackFiles | undefined> {
  if (!EXAMPLE_NAMES.includes(name)) return undefined;
  const files = FILES.filter(({ pack }) => pack === name).map(async ({ path, url }) => {
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw new InputError(`${path} could not be fetched from this site`);
    return [path, new Uint8Array(await response.arrayBuffer())];
  });
  return Object.fromEntries(await Promise.all(files));
}
