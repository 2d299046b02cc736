import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray';
import type { Scene } from '@babylonjs/core/scene';
import { sheetFile, sheetSizes, themeNamed } from '../../../core/content/themes';
import { fetchAsset } from '../assets';

/** A theme's texture arrays, by the names that the terrain shader gives them. */
export type Sheets = Record<string, RawTexture2DArray>;

/** `filterSheets` chooses how they are filtered. */
export async function loadSheets(scene: Scene, theme: string): Promise<Sheets> {
  const sheets: Sheets = {};
  const loads = sheetSizes(themeNamed(theme)).map(async (size, array) => {
    const [albedo, surface] = await Promise.all([
      loadPixels(sheetFile(theme, size, 'albedo')),
      loadPixels(sheetFile(theme, size, 'surface')),
    ]);
    // Gloss moves in with the colour: two channels are cheaper to filter than four.
    const slopes = new Uint8Array(surface.length / 2);
    for (let i = 0; i < surface.length; i += 4) {
      slopes[i >> 1] = surface[i];
      slopes[(i >> 1) + 1] = surface[i + 1];
      albedo[i + 3] = surface[i + 2];
    }
    const upload = (data: ArrayBufferView, format: number): RawTexture2DArray => {
      const layers = albedo.length / (size * size * 4);
      const texture = new RawTexture2DArray(data, size, size, layers, format, scene, true, false);
      texture.wrapU = texture.wrapV = Constants.TEXTURE_WRAP_ADDRESSMODE;
      return texture;
    };
    sheets[`albedo${array}`] = upload(albedo, Constants.TEXTUREFORMAT_RGBA);
    sheets[`surface${array}`] = upload(slopes, Constants.TEXTUREFORMAT_RG);
  });
  await Promise.all(loads);
  return sheets;
}

async function loadPixels(file: string): Promise<Uint8ClampedArray> {
  const image = await createImageBitmap(await (await fetchAsset(`textures/${file}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`${file} could not be decoded`);
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data;
}
