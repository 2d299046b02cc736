import type { Intent } from '../input/bindings';
import { useShell } from './shell';

export const STEP_KEYS: readonly Intent[] = ['forward', 'left', 'back', 'right'];
export const TURN_KEYS: readonly Intent[] = ['turnLeft', 'turnRight'];

const MOUSE: Partial<Record<Intent, string>> = { look: 'Right mouse', sword: 'Click' };

/** Key caps, as printed in the player's own layout. */
export function Keys({ of }: { of: readonly Intent[] }) {
  const { input, layoutChanges } = useShell();
  return (
    <span class="keys" key={layoutChanges.value}>
      {of.map((intent) => (
        <kbd key={intent}>{MOUSE[intent] ?? input.keyLabel(intent)}</kbd>
      ))}
    </span>
  );
}
