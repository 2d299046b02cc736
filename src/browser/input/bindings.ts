import type { Action } from '../../core/control/actions';

/** What the player can ask for: the controller's actions, and the menu. */
export type Intent = Action | 'menu';

/** All that can be given a control. */
export type Bindable = Intent | MapIntent;

/**
 * What works each intent. A control is a key by physical position, as `event.code` names it, a mouse button
 * (`mouse-buttons.ts`) or a gamepad's (`pad-buttons.ts`). Prompts show the first of the device in use.
 */
export type Bindings = Readonly<Record<Bindable, readonly string[]>>;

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

/** The full map's own. While it is open it has their controls first, so they may be the game's as well. */
const ON_THE_MAP = {
  mapUp: { name: 'Cursor north', family: 'Cursor', controls: ['ArrowUp'] },
  mapLeft: { name: 'Cursor west', family: 'Cursor', controls: ['ArrowLeft'] },
  mapDown: { name: 'Cursor south', family: 'Cursor', controls: ['ArrowDown'] },
  mapRight: { name: 'Cursor east', family: 'Cursor', controls: ['ArrowRight'] },
  mapTravel: { name: 'Travel', controls: ['Enter', 'NumpadEnter', 'PadSouth'] },
  mapNote: { name: 'Note', controls: ['KeyN', 'PadNorth'] },
  mapErase: { name: 'Delete a note', controls: ['Delete'] },
  mapNearer: { name: 'Nearer', family: 'Zoom', controls: ['Equal', 'NumpadAdd'] },
  mapFurther: { name: 'Further', family: 'Zoom', controls: ['Minus', 'NumpadSubtract'] },
  mapWhole: { name: 'Whole level', controls: ['End'] },
  mapFind: { name: 'Find me', controls: ['Home', 'PadEast'] },
  mapLegend: { name: 'Legend', controls: ['KeyG', 'PadWest'] },
};
export type MapIntent = keyof typeof ON_THE_MAP;
export const MAP_INTENTS: Readonly<Record<MapIntent, IntentRow>> = ON_THE_MAP;

export const BINDABLES: Readonly<Record<Bindable, IntentRow>> = { ...INTENTS, ...MAP_INTENTS };
export const ALL_INTENTS = Object.keys(INTENTS) as Intent[];
export const ALL_MAP_INTENTS = Object.keys(MAP_INTENTS) as MapIntent[];

export const isOfMap = (intent: Bindable): intent is MapIntent => intent in MAP_INTENTS;

export const mapIntentFor = (control: string, bindings: Bindings): MapIntent | undefined =>
  ALL_MAP_INTENTS.find((intent) => bindings[intent].includes(control));

export const intentFor = (control: string, bindings: Bindings): Intent | undefined =>
  ALL_INTENTS.find((intent) => bindings[intent].includes(control));

export const isOfBrowser = ({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean => ctrlKey || altKey || metaKey;

/** What a key press asks for. */
export const intentOf = (event: KeyboardEvent, bindings: Bindings): Intent | undefined =>
  isOfBrowser(event) ? undefined : intentFor(event.code, bindings);
