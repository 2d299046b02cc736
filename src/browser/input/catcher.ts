import { MOUSE_BUTTONS } from './mouse-buttons';
import type { Switchboard } from './switchboard';

/** Hands keys and mouse buttons to the board's catcher. Attach it first, as it keeps them from every later listener. */
export function attachCatcher(board: Switchboard): void {
  /** The rest of a caught click must not work what lies under the pointer. */
  let isClickCaught = false;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const first = { capture: true };
  const onKey = (event: KeyboardEvent): void => {
    isClickCaught = false;
    if (!board.catcher) return;
    swallow(event);
    if (!event.repeat) board.catcher(event.code);
  };
  const onButton = (event: MouseEvent): void => {
    isClickCaught = board.catcher !== undefined;
    if (isClickCaught) swallow(event);
    board.catcher?.(MOUSE_BUTTONS[event.button]?.control ?? '');
  };
  window.addEventListener('keydown', onKey, first);
  window.addEventListener('mousedown', onButton, first);
  for (const type of ['mouseup', 'click'] as const)
    window.addEventListener(type, (event) => isClickCaught && event.isTrusted && swallow(event), first);
}
