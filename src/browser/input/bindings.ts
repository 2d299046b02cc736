import type { Action } from '../../core/control/actions';

/** What the player can ask for: the controller's actions, and the menu. */
export type Intent = Action | 'menu';

/** Keys by physical position, as `event.code` names them. The first of each is the one that prompts show. */
export type KeyBindings = Readonly<Record<Intent, readonly string[]>>;

export const DEFAULT_KEYS: KeyBindings = {
  forward: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA'],
  right: ['KeyD'],
  turnLeft: ['KeyQ', 'ArrowLeft'],
  turnRight: ['KeyE', 'ArrowRight'],
  look: [],
  glance: ['KeyX'],
  preview: ['ShiftLeft', 'ShiftRight'],
  hint: ['KeyH'],
  use: ['KeyF'],
  sword: [],
  bomb: ['Digit1'],
  crossbow: ['Digit2'],
  drink: ['Digit3'],
  wait: ['Space'],
  undo: ['Backspace'],
  redo: ['KeyY'],
  record: ['KeyT'],
  restart: ['KeyR'],
  menu: ['Escape'],
};

/** What a key press asks for. With Ctrl, Alt or Meta it is the browser's. */
export function intentOf(event: KeyboardEvent, keys: KeyBindings): Intent | undefined {
  if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
  return (Object.keys(keys) as Intent[]).find((intent) => keys[intent].includes(event.code));
}
