import type { Intent } from '../input/bindings';
import { type Shell, useShell } from './shell';

export const STEP_KEYS: readonly Intent[] = ['forward', 'left', 'back', 'right'];
export const TURN_KEYS: readonly Intent[] = ['turnLeft', 'turnRight'];

const PAD_WAYS: Partial<Record<Intent, string>> = { redo: 'Preview + Undo', record: 'In the replay' };

/** How a gamepad does what has no button of its own. */
export const padWayTo = (intent: Intent): string =>
  PAD_WAYS[intent] ?? (intent.startsWith('look') ? 'Right stick' : 'In the menu');

/** The input, for a component that must be drawn again when a binding, a label or the device in use changes. */
export function useInput(): Shell['input'] {
  const { input, layoutChanges } = useShell();
  // Reading a signal subscribes to it.
  void layoutChanges.value;
  return input;
}

/** Key caps as printed in the player's own layout, or the gamepad's buttons while that is in use. */
export function Keys({ of }: { of: readonly Intent[] }) {
  const input = useInput();
  return (
    <span class="keys">
      {of.map((intent) => (
        <kbd key={intent}>{input.keyLabel(intent) || (input.isPadInUse ? padWayTo(intent) : 'No key')}</kbd>
      ))}
    </span>
  );
}
