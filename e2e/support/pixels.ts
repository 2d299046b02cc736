import type { Page } from '@playwright/test';
import sharp from 'sharp';

type Clip = { x: number; y: number; width: number; height: number };
export type Colour = (red: number, green: number, blue: number) => boolean;

/** For each of some colours, the column of every pixel that has it in a part of the screen. */
async function findPixels(page: Page, clip: Clip, colours: Colour[]) {
  const { data, info } = await sharp(await page.screenshot({ clip }))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return colours.map((isWanted) => {
    const columns = [];
    for (let i = 0; i < data.length; i += 3)
      if (isWanted(data[i], data[i + 1], data[i + 2])) columns.push((i / 3) % info.width);
    return columns;
  });
}

export const countPixels = async (page: Page, clip: Clip, ...colours: Colour[]) =>
  (await findPixels(page, clip, colours)).map(({ length }) => length);

/** From the leftmost pixel of a colour to the rightmost. */
export async function widthOf(page: Page, clip: Clip, colour: Colour) {
  const [columns] = await findPixels(page, clip, [colour]);
  return columns.length > 0 ? Math.max(...columns) - Math.min(...columns) : 0;
}

/** The floor of the cell ahead, clear of the HUD. */
export function floorAhead(page: Page): Clip {
  const { width, height } = page.viewportSize();
  return { x: width * 0.42, y: height * 0.76, width: width * 0.16, height: height * 0.2 };
}

export const light = (shades: Buffer) => shades.reduce((sum, shade) => sum + shade);

/** How far two thumbnails differ, as a share of the first one's light. */
export const change = (from: Buffer, to: Buffer) =>
  to.reduce((sum, shade, at) => sum + Math.abs(shade - from[at]), 0) / light(from);
