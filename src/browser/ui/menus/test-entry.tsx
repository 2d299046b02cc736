import { useLayoutEffect, useState } from 'preact/hooks';
import { copyText } from '../clipboard';
import { Choice, Page } from './menu';
import { Message } from './message';

export function TestEntry({ yaml, onBack }: { yaml: string; onBack: () => void }) {
  const [message, setMessage] = useState('');
  const copy = (): Promise<void> => copyText(yaml).then(setMessage);
  useLayoutEffect(() => void copy(), [yaml]);
  return (
    <dialog open class="veil" aria-label="The play so far, as a test">
      <Page heading="The play so far, as a test" class="test-entry" onBack={onBack}>
        <p class="lead">Paste it into the level’s file, after any tests that it has.</p>
        <textarea class="to-copy" readOnly aria-label="YAML" rows={12} value={yaml} />
        <Message text={message} />
        <Choice onChoose={() => void copy()}>Copy</Choice>
      </Page>
    </dialog>
  );
}
