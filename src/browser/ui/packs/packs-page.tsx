import './packs.css';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/content/counted';
import { addedId } from '../../../core/content/terrain';
import { speciesOf, type TerrainPack } from '../../../core/content/terrain-pack';
import { describeError } from '../../../core/formats/input-error';
import { terrainTile } from '../../../core/sim/tile';
import { pickFiles } from '../file-picker';
import { addedSymbol } from '../map/added-terrain';
import { creatureSymbol, markingOf } from '../map/creature-symbols';
import { Swatch } from '../map/swatch';
import { Discard } from '../menus/discard';
import { Choice, Page } from '../menus/menu';
import { Message } from '../menus/message';
import { useShell } from '../shell';
import type { Offering, PackListing } from './shelf';

const MOST_SWATCHES = 12;

function Swatches({ pack: { terrains, creatures } }: { pack: TerrainPack }) {
  const swatches = [
    ...terrains.map(({ name, like, rules, colour }) => (
      <Swatch key={name} paint={(pen) => addedSymbol(pen, { colour, tile: terrainTile(addedId(like, 1), rules) })} />
    )),
    ...creatures.map((creature) => (
      <Swatch
        key={`${creature.name} `}
        paint={(pen) => creatureSymbol(pen, { ...markingOf(speciesOf(creature)), size: 1, yaw: 90 })}
      />
    )),
  ];
  return <span class="swatches">{swatches.slice(0, MOST_SWATCHES)}</span>;
}

function Row({ listing: { name, isInstalled, pack, fault } }: { listing: PackListing }) {
  const { packs } = useShell();
  const title = pack?.title ?? name;
  return (
    <li>
      <div>
        <strong>{title}</strong>{' '}
        <em>
          {pack &&
            `${name} · ${counted(pack.terrains.length, 'terrain')} · ${counted(pack.creatures.length, 'creature')}`}
        </em>
        <p>{fault ?? pack?.about}</p>
        {pack && <Swatches pack={pack} />}
      </div>
      {isInstalled ? (
        <Discard verb="Remove" name={title} onDiscard={() => packs.remove(name)} />
      ) : (
        <em class="example">Example</em>
      )}
    </li>
  );
}

export function PacksPage({ onBack }: { onBack: () => void }) {
  const shell = useShell();
  const { packs } = shell;
  const [message, setMessage] = useState('');
  useEffect(() => void packs.refresh(), [packs]);
  const take = async (files: File[]): Promise<void> => {
    const folder = files[0].webkitRelativePath.split('/')[0];
    const offering: Offering = folder ? files.map((file) => [file.webkitRelativePath, file] as const) : files[0];
    setMessage('Reading it…');
    setMessage(await packs.install(offering).catch((error) => describeError(folder || files[0].name, error)));
  };
  return (
    <Page heading="Terrain packs" class="packs" onBack={onBack}>
      <p class="lead">A pack adds terrain and creatures to the levels that name it.</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus */}
      <ul tabIndex={0} aria-label="Packs in this browser">
        {packs.listings.value.map((listing) => (
          <Row key={listing.name} listing={listing} />
        ))}
      </ul>
      <div class="row">
        <Choice isFirst onChoose={() => shell.playPackExample()}>
          Play the example
        </Choice>
        <Choice onChoose={() => pickFiles({ accept: '.zip' }, take)}>Add a zip</Choice>
        <Choice onChoose={() => pickFiles({ webkitdirectory: true }, take)}>Add a folder</Choice>
      </div>
      <Message text={message} />
    </Page>
  );
}
