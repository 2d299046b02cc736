import { intentOf, type KeyBindings } from './bindings';
import type { Switchboard } from './switchboard';

export function attachKeyboard(board: Switchboard, keys: () => KeyBindings): void {
  window.addEventListener('keydown', (event) => {
    // On a Mac, a key let go while Command is down raises no `keyup`.
    if (event.key === 'Meta') board.releaseAll();
    const intent = intentOf(event, keys());
    // A menu may have closed on this very key, and it is not meant for the game as well.
    if (!intent || !board.controller || event.defaultPrevented) return;
    event.preventDefault();
    if (!event.repeat) board.press(event.code, intent);
  });
  window.addEventListener('keyup', (event) => board.release(event.code));
}
