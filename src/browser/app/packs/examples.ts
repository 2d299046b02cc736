import type { PackFiles } from '../../../core/content/terrain-pack';
import { InputError } from '../../../core/formats/input-error';
import { byPack } from '../../../core/formats/packs/examples';

const EXAMPLES = byPack(
  import.meta.glob<string>('../../../../assets/packs/*/*', { eager: true, query: '?url', import: 'default' }),
);

/** The packs that come with the game. */
export const EXAMPLE_NAMES = [...EXAMPLES.keys()];

export async function fetchExample(name: string): Promise<PackFiles | undefined> {
  const files = EXAMPLES.get(name)?.map(async ([path, url]) => {
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw new InputError(`${path} could not be fetched from this site`);
    return [path, new Uint8Array(await response.arrayBuffer())];
  });
  return files && Object.fromEntries(await Promise.all(files));
}
