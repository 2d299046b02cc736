import { intentOf } from './bindings';
import type { Switchboard } from './switchboard';

/** `onLook` is told when a key takes up free look, or lets go of it. */
export function attachKeyboard(board: Switchboard, onLook: () => void): void {
  window.addEventListener('keydown', (event) => {
    board.notice(event.code);
    // On a Mac, a key let go while Command is down raises no `keyup`.
    if (event.key === 'Meta') board.releaseAll();
    const intent = intentOf(event, board.bindings);
    // A menu may have closed on this very key, and it is not meant for the game as well.
    if (!intent || !board.controller || event.defaultPrevented) return;
    event.preventDefault();
    if (event.repeat) return;
    board.press(event.code, intent);
    if (intent === 'look') onLook();
  });
  window.addEventListener('keyup', ({ code }) => {
    board.release(code);
    if (board.bindings.look.includes(code)) onLook();
  });
}
