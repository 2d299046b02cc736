export const PICTURE = '.live-view canvas';

/** The editor's plan, worked by the real mouse and keys. */
export class PlanPage {
  constructor(readonly page) {}

  /** A cell may have a fraction: [3.4, 1] is near the east side of [3, 1]. */
  async pointAt([x, y]) {
    const sheet = this.page.locator('.sheet[data-window]');
    const [box, { left, top, width, height }] = [await sheet.boundingBox(), await this.window()];
    await this.page.mouse.move(
      box.x + ((x + 0.5 - left) / width) * box.width,
      box.y + ((y + 0.5 - top) / height) * box.height,
    );
  }

  async window() {
    return JSON.parse(await this.page.locator('.sheet[data-window]').getAttribute('data-window'));
  }

  /** With one cell, a click. */
  async drag(cells, button = 'left') {
    await this.pointAt(cells[0]);
    await this.page.mouse.down({ button });
    for (const cell of cells.slice(1)) await this.pointAt(cell);
    await this.page.mouse.up({ button });
  }

  /** Turns the camera right, and waits for that very picture: one that was on its way before the key does not count. */
  async turnCamera() {
    const picture = await this.page.locator(PICTURE).evaluateHandle((canvas) => {
      const picture = { frames: () => Number(canvas.dataset.frames ?? 0), atKey: Number.POSITIVE_INFINITY };
      addEventListener('keydown', () => Object.assign(picture, { atKey: picture.frames() }), {
        capture: true,
        once: true,
      });
      return picture;
    });
    await this.page.getByRole('application').press('KeyD');
    await this.page.waitForFunction(({ frames, atKey }) => frames() > atKey, picture);
  }

  choose(name) {
    return this.page.getByRole('radio', { name, exact: true }).click();
  }

  async keys(keys) {
    for (const key of keys.split(' ')) await this.page.keyboard.press(key);
  }
}
