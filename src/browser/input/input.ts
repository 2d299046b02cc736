import type { Controller } from '../../core/control/controller';
import { DEFAULT_KEYS, type Intent, type KeyBindings } from './bindings';
import { Gamepads, type MenuMove } from './gamepad';
import { KeyLabels } from './key-labels';
import { attachKeyboard } from './keyboard';
import { Mouse } from './mouse';
import { Switchboard } from './switchboard';

export interface InputListener {
  /** Esc or Start was pressed in play. Never called while suspended. */
  onMenu(): void;
  /** A gamepad was worked while suspended. */
  onMenuMove(move: MenuMove): void;
  /** Always Freelook needs a click to lock the pointer, or no longer does. */
  onClickNeeded(isNeeded: boolean): void;
  /** `keyLabel` has new answers. */
  onKeyLabels(): void;
}

/**
 * The keyboard, mouse and gamepads of a page. It begins suspended, and keeps time by `performance.now()`. A left click
 * counts only on the surface itself, so whatever lies over that must let the pointer through.
 */
export class Input {
  keys: KeyBindings = DEFAULT_KEYS;
  private readonly board: Switchboard;
  private readonly mouse: Mouse;
  private readonly gamepads: Gamepads;
  private readonly labels: KeyLabels;

  constructor(surface: HTMLElement, listener: InputListener) {
    this.board = new Switchboard(() => listener.onMenu());
    this.mouse = new Mouse(surface, this.board, (isNeeded) => listener.onClickNeeded(isNeeded));
    this.gamepads = new Gamepads(this.board, (move) => listener.onMenuMove(move));
    this.labels = new KeyLabels(() => listener.onKeyLabels());
    attachKeyboard(this.board, () => this.keys);
    window.addEventListener('blur', () => {
      this.board.releaseAll();
      this.mouse.dropLock();
    });
  }

  /** Sends input to a controller. Call it within the click or key that closes a menu, or the pointer may not lock. */
  resume(controller: Controller): void {
    if (controller !== this.board.controller) this.board.releaseAll();
    this.board.controller = controller;
    this.mouse.syncLock();
  }

  /** Lets go of everything, and leaves keys and clicks to the page. */
  suspend(): void {
    this.board.releaseAll();
    this.board.controller = undefined;
    this.mouse.syncLock();
  }

  /** Reads the gamepads. Call once a frame, suspended or not, before `Controller.update`. */
  poll(now: number): void {
    // Some browsers have no gamepads on a page that is not secure.
    const pads = navigator.getGamepads?.() ?? [];
    this.gamepads.read(
      pads.filter((pad): pad is Gamepad => pad?.mapping === 'standard'),
      now,
    );
  }

  /** What is printed on the key for an intent, in the player's layout; empty if it has no key. */
  keyLabel(intent: Intent): string {
    const [code] = this.keys[intent];
    return code ? this.labels.of(code) : '';
  }
}
