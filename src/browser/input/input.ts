import type { Controller } from '../../core/control/controller';
import type { Bindable, Bindings } from './bindings';
import { attachCatcher } from './catcher';
import { Gamepads, type Pad } from './gamepad';
import { KeyLabels } from './key-labels';
import { attachKeyboard } from './keyboard';
import { Mouse } from './mouse';
import type { MenuMove } from './pad-buttons';
import { controlsOf } from './rebinding';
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

/** How far the first frame after a press is into the motion that it began, at the least. */
const HEAD_START_MS = 8;

/**
 * The keyboard, mouse and gamepads of a page. It begins suspended, and keeps time by `performance.now()`. A left click
 * counts only on the surface itself, so whatever lies over that must let the pointer through.
 */
export class Input {
  /** Has the gamepads first, and returns what it leaves of them. */
  padFilter?: (pads: readonly Pad[], now: number) => readonly Pad[];
  private readonly board: Switchboard;
  private readonly mouse: Mouse;
  private readonly gamepads: Gamepads;
  private readonly labels: KeyLabels;

  constructor(surface: HTMLElement, listener: InputListener) {
    this.board = new Switchboard(
      () => listener.onMenu(),
      () => listener.onKeyLabels(),
    );
    this.labels = new KeyLabels(() => listener.onKeyLabels());
    attachCatcher(this.board);
    this.mouse = new Mouse(surface, this.board, (isNeeded) => listener.onClickNeeded(isNeeded));
    this.gamepads = new Gamepads(this.board, (move) => listener.onMenuMove(move));
    attachKeyboard(this.board, () => this.mouse.syncLock());
    window.addEventListener('blur', () => {
      this.board.releaseAll();
      this.mouse.dropLock();
    });
  }

  get keys(): Bindings {
    return this.board.bindings;
  }

  set keys(bindings: Bindings) {
    this.board.bindings = bindings;
  }

  get isPadInUse(): boolean {
    return this.board.isPadInUse;
  }

  /** Gives every key and button to the catcher alone, until the returned function is called. */
  catchControls(catcher: (control: string) => void): () => void {
    this.board.catcher = catcher;
    return () => {
      this.board.catcher = undefined;
    };
  }

  /** Sends input to a controller. Call it within the click or key that closes a menu, or the pointer may not lock. */
  resume(controller: Controller): void {
    if (controller !== this.board.controller) this.board.releaseAll();
    this.board.controller = controller;
    this.mouse.syncLock();
  }

  /** Takes or frees the pointer after a change to the controller's settings. */
  syncPointer(): void {
    this.mouse.syncLock();
  }

  /** Lets go of everything, and leaves keys and clicks to the page. */
  suspend(): void {
    this.board.releaseAll();
    this.board.controller = undefined;
    this.mouse.syncLock();
  }

  /** The time to draw a frame at. Its stamp can be from before the last press, which it would then not show. */
  timeOfFrame(stamp: number): number {
    return Math.max(stamp, this.board.pressedAt + HEAD_START_MS);
  }

  /** Reads the gamepads. Call once a frame, suspended or not, before `Controller.update`. */
  poll(now: number): void {
    // Some browsers have no gamepads on a page that is not secure.
    const pads = navigator.getGamepads?.() ?? [];
    const standard = pads.filter((pad): pad is Gamepad => pad?.mapping === 'standard');
    this.gamepads.read(this.padFilter?.(standard, now) ?? standard, now);
  }

  /** What is printed on a key or a button, in the player's layout. */
  labelOf(control: string): string {
    return this.labels.of(control);
  }

  /** The label of an intent's first control on the device in use; empty if it has none. */
  keyLabel(intent: Bindable): string {
    const [control] = controlsOf(this.keys, intent, this.isPadInUse);
    return control ? this.labelOf(control) : '';
  }
}
