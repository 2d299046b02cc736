import { signal } from '@preact/signals';
import STARTER from '../../../../assets/starter.yaml?raw';
import { PLAY_KEYS } from '../../ui/menus/leave';
import { Button } from '../controls';
import { useEditor } from '../editor';

const isDismissed = signal(false);

/** Shown on the starter level until it is changed. */
export function FirstSteps() {
  const { document } = useEditor();
  const dismiss = (): void => {
    isDismissed.value = true;
  };
  if (isDismissed.value || document.text.value !== STARTER) return null;
  return (
    <div class="first-steps">
      <ol>
        <li>
          <b>Draw.</b> Choose from the palette, and paint. The right button erases.
        </li>
        <li>
          <b>Prove.</b> The solver tries each change. <kbd>{PLAY_KEYS.start}</kbd> plays, and comes back.
        </li>
        <li>
          <b>Send.</b> Share puts the whole level in a link.
        </li>
      </ol>
      <Button onPress={dismiss}>Hide</Button>
    </div>
  );
}
