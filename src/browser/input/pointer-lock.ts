export interface LockListener {
  /** The lock was taken, or given up, or refused. */
  onChange(): void;
  /** The browser took the lock away. It does so on Esc, and keeps that key to itself. */
  onEscape(): void;
}

/** Pointer lock, which a browser may grant late, refuse for a while, or never allow. */
export class PointerLock {
  /** Requests refused since the last that was granted. */
  refusals = 0;
  isAsking = false;
  private isWanted = false;
  /** Our own exit is reported later, when the lock may be wanted again. */
  private isExiting = false;
  /** Requests are rate-limited, so the answer that raw input is not to be had is remembered. */
  private hasRawInput = true;

  constructor(
    private readonly surface: HTMLElement,
    private readonly listener: LockListener,
  ) {
    document.addEventListener('pointerlockchange', () => {
      if (this.isLocked) {
        this.refusals = 0;
        // It was granted after the button came up.
        if (!this.isWanted) this.drop();
      } else if (this.isExiting) {
        this.isExiting = false;
      } else if (this.isWanted && document.hasFocus()) {
        listener.onEscape();
      }
      listener.onChange();
    });
  }

  get isLocked(): boolean {
    return document.pointerLockElement === this.surface;
  }

  take(): void {
    this.isWanted = true;
    if (!this.isAsking && (!this.isLocked || this.isExiting)) void this.ask();
  }

  drop(): void {
    this.isWanted = false;
    if (!this.isLocked) return;
    this.isExiting = true;
    document.exitPointerLock();
  }

  private async ask(): Promise<void> {
    this.isAsking = true;
    try {
      await this.surface.requestPointerLock({ unadjustedMovement: this.hasRawInput });
    } catch (error) {
      if (this.hasRawInput && error instanceof DOMException && error.name === 'NotSupportedError') {
        this.hasRawInput = false;
        if (this.isWanted) return await this.ask();
      } else {
        this.refusals++;
      }
    }
    this.isAsking = false;
    this.listener.onChange();
  }
}
