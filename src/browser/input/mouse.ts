import { intentFor } from './bindings';
import { MOUSE_BUTTONS } from './mouse-buttons';
import { PointerLock } from './pointer-lock';
import type { Switchboard } from './switchboard';

const LEFT = 0;
/** The right button is the game's, but for these, where the browser's menu copies and pastes. */
const TEXT_BOXES = 'input[type=text], textarea, [contenteditable]';
/** After so many refusals in a row, pointer lock is taken to be forbidden here, and clicks are the sword's again. */
const MAX_REFUSALS = 4;

/**
 * Looks and swings. It follows mouse events, because pointer events say nothing of a second button. Looking never
 * waits for the lock, so where that is refused it works by dragging.
 */
export class Mouse {
  private readonly lock: PointerLock;
  private wasAskingForClick = false;
  /** Firefox ends a lock when Esc comes up, so the Esc that closes a menu would open it again. */
  private isEscapeDown = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly board: Switchboard,
    private readonly onClickNeeded: (isNeeded: boolean) => void,
  ) {
    this.lock = new PointerLock(surface, {
      onChange: () => this.report(),
      onEscape: () => board.press('Escape', 'menu'),
    });
    window.addEventListener('contextmenu', (event) => {
      if (!(event.target as Element).closest(TEXT_BOXES)) event.preventDefault();
    });
    surface.addEventListener('pointerdown', (event) => this.capture(event));
    window.addEventListener('mousedown', (event) => this.onDown(event));
    window.addEventListener('mouseup', (event) => this.onUp(event));
    window.addEventListener('mousemove', (event) => this.onMove(event));
    window.addEventListener('keydown', (event) => this.onKey(event), { capture: true });
    window.addEventListener('keyup', (event) => this.onKey(event), { capture: true });
  }

  /** Takes the pointer if the player is looking with it, and otherwise gives it back. */
  syncLock(): void {
    if (!this.isLooking) this.lock.drop();
    else if (!this.isEscapeDown) this.lock.take();
    this.report();
  }

  dropLock(): void {
    this.lock.drop();
  }

  private get isAlwaysLooking(): boolean {
    return this.board.controller?.settings.alwaysFreelook ?? false;
  }

  private get isLooking(): boolean {
    return this.isAlwaysLooking || this.board.isMouseLooking;
  }

  private get awaitsLock(): boolean {
    return this.isAlwaysLooking && !this.lock.isLocked && this.lock.refusals < MAX_REFUSALS;
  }

  /** So that a drag with no lock goes on beyond the window's edge. */
  private capture({ pointerId }: PointerEvent): void {
    try {
      this.surface.setPointerCapture(pointerId);
    } catch {
      // It throws when the pointer is locked, or about to be, and then there is no edge.
    }
  }

  private onKey({ code, type }: KeyboardEvent): void {
    const wasEscapeDown = this.isEscapeDown;
    this.isEscapeDown = code === 'Escape' && type === 'keydown';
    if (wasEscapeDown && !this.isEscapeDown) this.syncLock();
  }

  private onDown(event: MouseEvent): void {
    // The browser may have kept the key's release to itself.
    this.isEscapeDown = false;
    const control = MOUSE_BUTTONS[event.button]?.control;
    if (!control) return;
    this.board.notice(control);
    const isLeft = event.button === LEFT;
    if (isLeft && event.target !== this.surface) return;
    // The click that takes the lock must not cost a turn.
    if (!isLeft || !this.awaitsLock) this.board.press(control);
    this.syncLock();
  }

  private onUp(event: MouseEvent): void {
    const control = MOUSE_BUTTONS[event.button]?.control;
    if (!control) return;
    // A side button would leave the page.
    if (intentFor(control, this.board.bindings) && event.button !== LEFT) event.preventDefault();
    this.release(control);
  }

  private onMove({ buttons, movementX, movementY }: MouseEvent): void {
    // A button may have come up where the page could not see it.
    for (const { control, bit } of MOUSE_BUTTONS)
      if (this.board.isHeld(control) && !(buttons & bit)) this.release(control);
    if (this.isLooking) this.board.controller?.look({ x: movementX, y: movementY }, performance.now());
  }

  private release(control: string): void {
    const wasLooking = this.isLooking;
    this.board.release(control);
    if (wasLooking && !this.isLooking) this.lock.drop();
  }

  private report(): void {
    const needsClick = this.awaitsLock && !this.lock.isAsking && !this.isEscapeDown;
    if (needsClick === this.wasAskingForClick) return;
    this.wasAskingForClick = needsClick;
    this.onClickNeeded(needsClick);
  }
}
