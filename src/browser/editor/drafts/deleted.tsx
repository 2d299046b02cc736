import type { Draft } from '../../storage/draft-record';
import { Discard } from '../../ui/menus/discard';
import { WHEN } from '../../ui/words';
import { Button } from '../controls';
import { useDesk } from '../desk';

function Row({ draft }: { draft: Draft }) {
  const { drafting } = useDesk();
  const { name, kind, savedAt } = draft;
  return (
    <li>
      <span>{name}</span>
      <small>
        A {kind}, deleted {WHEN.format(savedAt)}
      </small>
      <Button label={`Restore ${name}`} onPress={() => drafting.restore(draft)}>
        Restore
      </Button>
      <Discard class="key" verb="Erase" name={name} onDiscard={() => drafting.library.destroy(draft)} />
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
