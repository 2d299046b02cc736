import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/content/counted';
import type { Draft } from '../../storage/draft-record';
import { Campaigns } from '../campaigns/campaigns';
import { Button, Cabinet } from '../controls';
import { SHELVES, useDesk } from '../desk';
import { BuiltIn } from './built-in';
import { Deleted } from './deleted';
import { Levels } from './levels';

export function Drafts() {
  const { drafting, shelf: chosen } = useDesk();
  const shelf = chosen.value;
  const turnTo = (next: typeof shelf): void => {
    chosen.value = next;
  };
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
        <Button key={each} isOn={each === shelf} onPress={() => turnTo(each)}>
          {each}
        </Button>
      ))}
    </nav>
  );
  return (
    <Cabinet heading="Drafts" bar={bar}>
      {shelf === 'Levels' && <Levels onDelete={onDelete} />}
      {shelf === 'Campaigns' && <Campaigns onDelete={onDelete} />}
      {shelf === 'Built-in' && <BuiltIn />}
      {shelf === 'Deleted' && <Deleted />}
      <div class="foot" role="status">
        {undoable ? (
          <>
            <span class="gilded">Deleted “{undoable.name}”.</span>
            <Button onPress={() => drafting.restore(undoable)}>Undo</Button>
          </>
        ) : (
          <span>
            {drafting.library.refused.value.size > 0
              ? 'This browser is not storing your changes. Save them as files.'
              : 'Every change is stored in this browser as you make it.'}
            {unreadable > 0 && ` Also kept: ${counted(unreadable, 'draft')} that this Lockstep cannot read.`}
          </span>
        )}
      </div>
    </Cabinet>
  );
}
