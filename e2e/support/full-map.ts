import type { Page } from '@playwright/test';

export const fullMap = (page: Page) => page.getByRole('region', { name: 'Full map' });
export const spot = (page: Page) => page.getByRole('region', { name: 'Under the cursor' });

/** Moves the real mouse to a pixel, and returns the cell that the map says is there. */
export async function cellAt(page: Page, x: number, y: number) {
  await page.mouse.move(x, y);
  const [, column, row] = (await spot(page).innerText()).match(/(\d+), (\d+)/);
  return [Number(column), Number(row)];
}

/** The middle of the picture, in pixels. */
export async function middle(page: Page) {
  const { x, y, width, height } = await page.locator('.map-canvas').boundingBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}
