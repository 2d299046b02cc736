import type { Intent } from '../input/bindings';
import { useShell } from './shell';

export const STEP_KEYS: readonly Intent[] = ['forward', 'left', 'back', 'right'];
export const TURN_KEYS: readonly Intent[] = ['turnLeft', 'turnRight'];

const PAD_WAYS: Partial<Record<Intent, string>> = { redo: 'Preview + Undo', record: 'In the replay' };

/** How a gamepad does what has no button of its own. */
export const padWayTo = (intent: Intent): string =>
  PAD_WAYS[intent] ?? (intent.startsWith('look') ? 'Right stick' : 'In the menu');

/** Key caps as printed in the player's own layout, or the gamepad's buttons while that is in use. */
export function Keys({ of }: { of: readonly Intent[] }) {
  const { input, layoutChanges } = useShell();
  return (
    <span class="keys" key={layoutChanges.value}>
      {of.map((intent) => (
        <kbd key={intent}>{input.keyLabel(intent) || (input.isPadInUse ? padWayTo(intent) : 'No key')}</kbd>
      ))}
    </span>
  );
}

/** Whether a gamepad was the last thing used. The component renders again when that changes. */
export function useIsPad(): boolean {
  const { input, layoutChanges } = useShell();
  void layoutChanges.value;
  return input.isPadInUse;
}
