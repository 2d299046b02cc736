import type { Page } from '@playwright/test';

const DEGREES_PER_PIXEL = 0.15;
/** Under the size at which a movement could be taken for a spike. */
const STRIDE_PIXELS = 150;

/** The real mouse, moved by deltas as a hand moves it. */
export class Hand {
  private x = 0;
  private y = 0;

  constructor(private readonly page: Page) {}

  async centre() {
    const { width, height } = this.page.viewportSize();
    await this.moveTo(width / 2, height / 2);
  }

  async moveTo(x: number, y: number) {
    await this.move(x - this.x, y - this.y);
  }

  /** Holds the right button over the middle of the game. */
  async grab() {
    await this.centre();
    await this.page.mouse.down({ button: 'right' });
  }

  async letGo() {
    await this.page.mouse.up({ button: 'right' });
  }

  /** Clicks the left button without moving, as a move would turn the view. */
  async click() {
    if (this.x === 0) await this.centre();
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  /** One mouse event, in pixels. */
  async move(right: number, down = 0) {
    this.x += right;
    this.y += down;
    await this.page.mouse.move(this.x, this.y);
  }

  /** Moves sideways by an angle, to the nearest pixel, at the default sensitivity. */
  async sweep(degrees: number) {
    for (let left = Math.round(Math.abs(degrees) / DEGREES_PER_PIXEL); left > 0; left -= STRIDE_PIXELS) {
      await this.move(Math.sign(degrees) * Math.min(left, STRIDE_PIXELS));
    }
  }

  async waitForLock(isLocked = true) {
    await this.page.waitForFunction((wanted) => (document.pointerLockElement !== null) === wanted, isLocked);
  }
}
