import type { Page } from '@playwright/test';
import sharp from 'sharp';

type Clip = { x: number; y: number; width: number; height: number };
export type Colour = (red: number, green: number, blue: number) => boolean;

/** How many pixels of a part of the screen have each of some colours, once the picture has faded in. */
export async function countPixels(page: Page, clip: Clip, ...colours: Colour[]) {
  const data = await sharp(await page.screenshot({ clip, animations: 'disabled' }))
    .removeAlpha()
    .raw()
    .toBuffer();
  return colours.map((isWanted) => {
    let count = 0;
    for (let i = 0; i < data.length; i += 3) count += Number(isWanted(data[i], data[i + 1], data[i + 2]));
    return count;
  });
}

/** The floor of the cell ahead, clear of the HUD. */
export function floorAhead(page: Page): Clip {
  const { width, height } = page.viewportSize();
  return { x: width * 0.42, y: height * 0.76, width: width * 0.16, height: height * 0.2 };
}
