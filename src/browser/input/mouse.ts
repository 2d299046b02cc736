import { PointerLock } from './pointer-lock';
import type { Switchboard } from './switchboard';

const LEFT = 0;
const RIGHT = 2;
/** The right button's bit in `event.buttons`. */
const RIGHT_BIT = 2;
const LOOK = 'MouseRight';
const SWORD = 'MouseLeft';
/** After so many refusals in a row, pointer lock is taken to be forbidden here, and clicks are the sword's again. */
const MAX_REFUSALS = 4;

/**
 * Looks and swings. It follows mouse events, because pointer events say nothing of a second button. Looking never
 * waits for the lock, so where that is refused it works by dragging.
 */
export class Mouse {
  private readonly lock: PointerLock;
  private wasAskingForClick = false;

  constructor(
    private readonly surface: HTMLElement,
    private readonly board: Switchboard,
    private readonly onClickNeeded: (isNeeded: boolean) => void,
  ) {
    this.lock = new PointerLock(surface, {
      onChange: () => this.report(),
      onEscape: () => board.press('Escape', 'menu'),
    });
    window.addEventListener('contextmenu', (event) => event.preventDefault());
    // So that a drag with no lock goes on beyond the window's edge.
    surface.addEventListener('pointerdown', ({ pointerId }) => {
      if (!document.pointerLockElement) surface.setPointerCapture(pointerId);
    });
    window.addEventListener('mousedown', (event) => this.onDown(event));
    window.addEventListener('mouseup', (event) => this.onUp(event));
    window.addEventListener('mousemove', (event) => this.onMove(event));
  }

  /** Takes the pointer if the player is looking with it, and otherwise gives it back. */
  syncLock(): void {
    if (this.isAlwaysLooking || this.board.isHeld(LOOK)) this.lock.take();
    else this.lock.drop();
    this.report();
  }

  dropLock(): void {
    this.lock.drop();
  }

  private get isAlwaysLooking(): boolean {
    return this.board.controller?.settings.alwaysFreelook ?? false;
  }

  private get needsClick(): boolean {
    const { isLocked, isAsking, refusals } = this.lock;
    return this.isAlwaysLooking && !isLocked && !isAsking && refusals < MAX_REFUSALS;
  }

  private onDown({ button, target }: MouseEvent): void {
    if (button === RIGHT) this.board.press(LOOK, 'look');
    else if (button !== LEFT || target !== this.surface) return;
    // The click that was asked for must not cost a turn.
    else if (!this.needsClick) this.board.press(SWORD, 'sword');
    this.syncLock();
  }

  private onUp({ button }: MouseEvent): void {
    if (button === LEFT) this.board.release(SWORD);
    if (button === RIGHT) this.endLook();
  }

  private onMove({ buttons, movementX, movementY }: MouseEvent): void {
    // The button may have come up where the page could not see it.
    if (this.board.isHeld(LOOK) && !(buttons & RIGHT_BIT)) this.endLook();
    if (!this.isAlwaysLooking && !this.board.isHeld(LOOK)) return;
    this.board.controller?.look({ x: movementX, y: movementY }, performance.now());
  }

  private endLook(): void {
    this.board.release(LOOK);
    if (!this.isAlwaysLooking) this.lock.drop();
  }

  private report(): void {
    if (this.needsClick === this.wasAskingForClick) return;
    this.wasAskingForClick = this.needsClick;
    this.onClickNeeded(this.needsClick);
  }
}
