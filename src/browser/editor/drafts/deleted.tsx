import { useState } from 'preact/hooks';
import type { Draft } from '../../storage/draft-record';
import { WHEN } from '../../ui/words';
import { Button } from '../controls';
import { useDesk } from '../desk';

function Row({ draft }: { draft: Draft }) {
  const { drafting } = useDesk();
  const [isDoomed, setDoomed] = useState(false);
  const { name, kind, savedAt } = draft;
  return (
    <li onFocusOut={() => setDoomed(false)}>
      <span>{name}</span>
      <small>
        A {kind}, deleted {WHEN.format(savedAt)}
      </small>
      <Button label={`Restore ${name}`} onPress={() => drafting.restore(draft)}>
        Restore
      </Button>
      <Button
        label={isDoomed ? `Really erase ${name}?` : `Erase ${name}`}
        onPress={() => (isDoomed ? void drafting.library.destroy(draft) : setDoomed(true))}
      >
        {isDoomed ? 'Really?' : 'Erase'}
      </Button>
    </li>
  );
}

export function Deleted() {
  const drafts = useDesk().drafting.library.deleted.value;
  return (
    <div class="scroll">
      <p class="lead">{drafts.length > 0 ? 'These are kept until you erase them.' : 'Nothing has been deleted.'}</p>
      <ul class="ledger">
        {drafts.map((draft) => (
          <Row key={draft.key} draft={draft} />
        ))}
      </ul>
    </div>
  );
}
