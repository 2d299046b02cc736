import type { Action } from '../../core/control/actions';

/** What the player can ask for: the controller's actions, and the menu. */
export type Intent = Action | 'menu';

/**
 * What works each intent. A control is a key by physical position, as `event.code` names it, a mouse button
 * (`mouse-buttons.ts`) or a gamepad's (`pad-buttons.ts`). Prompts show the first of the device in use.
 */
export type Bindings = Readonly<Record<Intent, readonly string[]>>;

interface IntentRow {
  readonly name: string;
  /** At most two of the keyboard and mouse, and one of the gamepad. */
  readonly controls: readonly string[];
  /** Intents of one family share a line where room is short. */
  readonly family?: string;
}

/** The options and the list of controls are both drawn from this table, in its order. */
export const INTENTS: Readonly<Record<Intent, IntentRow>> = {
  forward: { name: 'Step forward', family: 'Step', controls: ['KeyW', 'ArrowUp', 'PadUp'] },
  left: { name: 'Step left', family: 'Step', controls: ['KeyA', 'PadLeft'] },
  back: { name: 'Step back', family: 'Step', controls: ['KeyS', 'ArrowDown', 'PadDown'] },
  right: { name: 'Step right', family: 'Step', controls: ['KeyD', 'PadRight'] },
  turnLeft: { name: 'Turn left', family: 'Turn', controls: ['KeyQ', 'ArrowLeft', 'PadLeftBumper'] },
  turnRight: { name: 'Turn right', family: 'Turn', controls: ['KeyE', 'ArrowRight', 'PadRightBumper'] },
  look: { name: 'Free look (hold)', controls: ['MouseRight'] },
  lookUp: { name: 'Look up', family: 'Look by keys', controls: ['KeyI'] },
  lookLeft: { name: 'Look left', family: 'Look by keys', controls: ['KeyJ'] },
  lookDown: { name: 'Look down', family: 'Look by keys', controls: ['KeyK'] },
  lookRight: { name: 'Look right', family: 'Look by keys', controls: ['KeyL'] },
  glance: { name: 'Glance behind (hold)', controls: ['KeyX', 'PadRightStick'] },
  use: { name: 'Use', controls: ['KeyF', 'PadSouth'] },
  sword: { name: 'Swing the sword', controls: ['MouseLeft', 'KeyV', 'PadRightTrigger'] },
  bomb: { name: 'Throw a bomb', controls: ['Digit1', 'PadLeftTrigger'] },
  crossbow: { name: 'Shoot the crossbow', controls: ['Digit2', 'PadNorth'] },
  drink: { name: 'Drink a potion', controls: ['Digit3'] },
  wait: { name: 'Wait', controls: ['Space', 'PadWest'] },
  preview: { name: 'Preview (hold)', controls: ['ShiftLeft', 'ShiftRight', 'PadLeftStick'] },
  map: { name: 'Map', controls: ['KeyM', 'PadSelect'] },
  hint: { name: 'Hint', controls: ['KeyH'] },
  undo: { name: 'Undo', controls: ['Backspace', 'PadEast'] },
  redo: { name: 'Redo', controls: ['KeyY'] },
  record: { name: 'Copy as a test', controls: ['KeyT'] },
  restart: { name: 'Restart', controls: ['KeyR'] },
  menu: { name: 'Menu', controls: ['Escape', 'PadStart'] },
};

export const ALL_INTENTS = Object.keys(INTENTS) as Intent[];

export const intentFor = (control: string, bindings: Bindings): Intent | undefined =>
  ALL_INTENTS.find((intent) => bindings[intent].includes(control));

/** What a key press asks for. With Ctrl, Alt or Meta it is the browser's. */
export const intentOf = (event: KeyboardEvent, bindings: Bindings): Intent | undefined =>
  event.ctrlKey || event.altKey || event.metaKey ? undefined : intentFor(event.code, bindings);
