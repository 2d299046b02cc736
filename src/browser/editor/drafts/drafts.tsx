import { useLayoutEffect, useState } from 'preact/hooks';
import type { Draft } from '../../storage/draft-record';
import { counted } from '../../ui/words';
import { Campaigns } from '../campaigns/campaigns';
import { Button, Cabinet } from '../controls';
import { useDesk } from '../desk';
import { BuiltIn } from './built-in';
import { Deleted } from './deleted';
import { Levels } from './levels';

const SHELVES = ['Levels', 'Campaigns', 'Built-in', 'Deleted'] as const;

/** It opens on the levels, unless it is given the id of a campaign. */
export function Drafts({ campaign }: { campaign?: string }) {
  const { drafting } = useDesk();
  const [shelf, setShelf] = useState(SHELVES[campaign === undefined ? 0 : 1] as (typeof SHELVES)[number]);
  const [removed, setRemoved] = useState<Draft>();
  useLayoutEffect(() => {
    if (drafting.library.levels.value.length === 0) drafting.keepCurrent();
    void drafting.catchUp();
  }, [drafting]);
  const onDelete = (draft: Draft): void => setRemoved(drafting.remove(draft));
  const undoable = drafting.library.deleted.value.find(({ key }) => key === removed?.key);
  const unreadable = drafting.library.unreadable.value;
  const bar = (
    <nav aria-label="Shelves">
      {SHELVES.map((each) => (
        <Button key={each} isOn={each === shelf} onPress={() => setShelf(each)}>{each}</Button>
      ))}
    </nav>
  );
  return (
    <Cabinet heading="Drafts" bar={bar}>
      {shelf === 'Levels' && <Levels onDelete={onDelete} />}
      {shelf === 'Campaigns' && <Campaigns first={campaign} onDelete={onDelete} />}
      {shelf === 'Built-in' && <BuiltIn />}
      {shelf === 'Deleted' && <Deleted />}
      <footer role="status">
        {undoable ? (
          <>
            <span class="gilded">Deleted “{undoable.name}”.</span>
            <Button onPress={() => drafting.restore(undoable)}>Undo</Button>
          </>
        ) : (
          <span>
            {drafting.library.refused.value.size > 0 ? 'This browser is not storing your changes. Save them as files.' : 'Every change is stored in this browser as you make it.'}
            {unreadable > 0 && ` Also kept: ${counted(unreadable, 'draft')} that this Lockstep cannot read.`}
          </span>
        )}
      </footer>
    </Cabinet>
  );
}
