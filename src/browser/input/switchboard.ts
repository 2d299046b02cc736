import type { Action } from '../../core/control/actions';
import type { Controller } from '../../core/control/controller';
import { type Bindings, type Intent, intentFor } from './bindings';
import { isOfPad } from './pad-buttons';
import { bindingsWith } from './rebinding';

/** Joins every device to the controller, and remembers what each key or button is holding. */
export class Switchboard {
  /** None while input is suspended. */
  controller?: Controller;
  bindings: Bindings = bindingsWith({});
  /** While there is one, it gets each control that is pressed, and nothing else does. */
  catcher?: (control: string) => void;
  /** The last control that was pressed was a gamepad's. */
  isPadInUse = false;
  /** When the game was last given a press. */
  pressedAt = Number.NEGATIVE_INFINITY;
  private readonly held = new Map<string, Action>();

  constructor(
    private readonly openMenu: () => void,
    private readonly onDeviceChange?: () => void,
  ) {}

  /** Call with every control that is pressed, in play or not. */
  notice(control: string): void {
    if (this.isPadInUse === isOfPad(control)) return;
    this.isPadInUse = !this.isPadInUse;
    this.onDeviceChange?.();
  }

  /** `source` is any name that is the key's or the button's own. */
  press(source: string, intent: Intent | undefined = intentFor(source, this.bindings)): void {
    if (!this.controller || !intent) return;
    if (intent === 'menu') {
      this.openMenu();
      return;
    }
    this.release(source);
    this.held.set(source, intent);
    this.pressedAt = performance.now();
    this.controller.press(intent, this.pressedAt);
  }

  release(source: string): void {
    const action = this.held.get(source);
    this.held.delete(source);
    if (action) this.controller?.release(action, performance.now());
  }

  releaseAll(): void {
    this.held.clear();
    this.controller?.releaseAll(performance.now());
  }

  /** A key or a mouse button holds free look, so the mouse should look. */
  get isMouseLooking(): boolean {
    return [...this.held].some(([source, action]) => action === 'look' && !isOfPad(source));
  }

  isHeld(source: string): boolean {
    return this.held.has(source);
  }
}
