import { useEffect, useMemo } from 'preact/hooks';
import type { TerrainPack } from '../../../core/content/terrain-pack';
import { packsNamedIn } from '../../../core/formats/sharing/packs-named';
import { downloadFile } from '../download';
import { Choice } from '../menus/menu';
import { useShell } from '../shell';

const LIST = new Intl.ListFormat('en-GB');

async function saveZip({ name, files }: TerrainPack): Promise<void> {
  const { zipPack } = await import('../../../core/formats/packs/zip');
  downloadFile(`${name}.zip`, zipPack(files).slice(), 'application/zip');
}

/** Says which packs a friend must have for some levels, and offers those that are installed here as zips. */
export function PackNeeds({ text }: { text: string }) {
  const { packs } = useShell();
  const named = useMemo(() => packsNamedIn(text), [text]);
  useEffect(() => void (named.length > 0 && packs.refresh()), [packs, named]);
  if (named.length === 0) return null;
  const listings = packs.listings.value.filter(({ name }) => named.includes(name));
  const toSend = named.filter((name) => listings.find((each) => each.name === name)?.isInstalled ?? true);
  const sayPacks = (names: string[]): string => `the ${names.length > 1 ? 'packs' : 'pack'} ${LIST.format(names)}`;
  if (toSend.length === 0) return <p class="aside">It uses {sayPacks(named)}, which every copy of the game has.</p>;
  return (
    <>
      <p class="lead">A friend also needs {sayPacks(toSend)}, which neither the link nor the file holds.</p>
      <div class="row">
        {listings.map(
          ({ name, isInstalled, pack }) =>
            isInstalled &&
            pack && (
              <Choice key={name} onChoose={() => saveZip(pack)}>
                Save {name}.zip
              </Choice>
            ),
        )}
      </div>
    </>
  );
}
