import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import BLANK from '../../../../assets/blank.yaml?raw';
import type { Draft, LevelDraft } from '../../storage/draft-record';
import { WHEN } from '../../ui/words';
import { Button } from '../controls';
import { useDesk } from '../desk';
import { Gallery } from './gallery';

function NameBox({ name, onDone }: { name: string; onDone: (name: string) => void }) {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.select(), []);
  const onKey = (event: KeyboardEvent): void => {
    if (!box.current || event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') box.current.value = name;
    box.current.closest('li')?.querySelector('button')?.focus();
  };
  return (
    <input
      ref={box}
      type="text"
      aria-label="Name"
      defaultValue={name}
      onKeyDown={onKey}
      onBlur={(event) => onDone(event.currentTarget.value.trim() || name)}
    />
  );
}

function Actions({ draft, onDelete }: { draft: LevelDraft; onDelete: (draft: Draft) => void }) {
  const { drafting } = useDesk();
  const [isNaming, setNaming] = useState(false);
  const rename = (name: string): void => {
    setNaming(false);
    if (name !== draft.name) drafting.rename(draft, name);
  };
  if (isNaming) return <NameBox name={draft.name} onDone={rename} />;
  return (
    <div class="actions">
      <Button label={`Rename ${draft.name}`} onPress={() => setNaming(true)}>
        Rename
      </Button>
      <Button label={`Duplicate ${draft.name}`} onPress={() => drafting.duplicate(draft)}>
        Duplicate
      </Button>
      <Button label={`Delete ${draft.name}`} onPress={() => onDelete(draft)}>
        Delete
      </Button>
    </div>
  );
}

export function Levels({ onDelete }: { onDelete: (draft: Draft) => void }) {
  const desk = useDesk();
  const { library, current } = desk.drafting;
  const open = (draft: LevelDraft): void => {
    desk.drafting.open(draft);
    desk.show();
  };
  const noteOf = (draft: LevelDraft): string => {
    if (library.refused.value.has(draft.key)) return 'Not stored';
    return `${library.level(draft.id) === draft ? '' : 'Another tab’s version, '}${WHEN.format(draft.savedAt)}`;
  };
  return (
    <Gallery
      items={library.levels.value}
      onChoose={open}
      isCurrent={({ key }) => key === current.value.key}
      noteOf={noteOf}
      actionsOf={(draft) => <Actions draft={draft} onDelete={onDelete} />}
    >
      <Button isPrimary onPress={() => open(desk.drafting.add(BLANK))}>
        New level
      </Button>
    </Gallery>
  );
}
