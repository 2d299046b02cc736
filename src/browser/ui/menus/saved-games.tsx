import './saved-games.css';
import { useEffect } from 'preact/hooks';
import { SAVE_FORMAT } from '../../../core/formats/saves/records';
import type { Listing } from '../../storage/vault';
import { useShell } from '../shell';
import { capitalised, shownName, WHEN } from '../words';
import { Discard } from './discard';
import { Page } from './menu';
import { SaveExchange } from './save-exchange';

function describe({ summary }: Listing): string {
  if (!summary) return 'Damaged, and kept as it is';
  if (summary.format > SAVE_FORMAT) return 'Needs a newer Lockstep';
  const { mode, status, turn } = summary;
  return `${capitalised(mode)} · ${status === 'playing' ? '' : `${status} on `}turn ${turn}`;
}

function Row({ save }: { save: Listing }) {
  const shell = useShell();
  const { id, summary } = save;
  const name = shownName(summary?.name ?? 'Unknown level');
  const isInPlay = id === shell.saves.currentId;
  return (
    <li>
      <button type="button" class="option" onClick={() => (isInPlay ? shell.resume() : shell.openSave(id))}>
        <span>{name}</span>
        <span class="reading">{describe(save)}</span>
        <span class="reading">{isInPlay ? 'In play' : summary && WHEN.format(summary.savedAt)}</span>
      </button>
      {!isInPlay && <Discard verb="Delete" name={name} onDiscard={() => shell.saves.remove(id)} />}
    </li>
  );
}

export function SavedGames({ onBack }: { onBack: () => void }) {
  const { saves } = useShell();
  useEffect(() => void saves.refresh(), [saves]);
  const all = saves.all.value;
  return (
    <Page heading="Saved games" class="saves" onBack={onBack}>
      <p class="lead">
        {all.length > 0 ? 'Every turn is saved. A game stays here until it is won.' : 'There are none yet.'}
      </p>
      <ul>
        {all.map((save) => (
          <Row key={save.id} save={save} />
        ))}
      </ul>
      <SaveExchange />
    </Page>
  );
}
