import { spentSaves } from '../../storage/slots';
import { type LoadedLevel, loadText } from '../loaded-level';
import type { Saves } from '../saves';

const MODE = 'example';

/** The level that shows the example packs. It is saved as it is played. */
export async function exampleLevel(saves: Saves): Promise<LoadedLevel> {
  const { default: text } = await import('../../../../assets/packs/the-frozen-villa.yaml?raw');
  const keeping = { mode: MODE, data: undefined, replaces: spentSaves(await saves.refresh(), MODE) };
  return { ...(await loadText('the-frozen-villa.yaml', text)), keeping };
}
