import type { Action } from '../../core/control/actions';
import type { Controller } from '../../core/control/controller';
import type { Intent } from './bindings';

/** Joins every device to the controller, and remembers what each key or button is holding. */
export class Switchboard {
  /** None while input is suspended. */
  controller?: Controller;
  private readonly held = new Map<string, Action>();

  constructor(private readonly openMenu: () => void) {}

  /** `source` is any name that is the key's or the button's own. */
  press(source: string, intent: Intent): void {
    if (!this.controller) return;
    if (intent === 'menu') {
      this.openMenu();
      return;
    }
    this.release(source);
    this.held.set(source, intent);
    this.controller.press(intent, performance.now());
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

  isHeld(source: string): boolean {
    return this.held.has(source);
  }
}
