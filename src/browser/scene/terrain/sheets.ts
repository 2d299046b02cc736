import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray';
import type { Scene } from '@babylonjs/core/scene';
import { sheetFile, sheetSizes, themeNamed } from '../../../core/content/themes';
import { fetchAsset } from '../assets';

/** A theme's texture arrays, by the names that the terrain shader gives them. */
export type Sheets = Record<string, RawTexture2DArray>;

export async function loadSheets(scene: Scene, theme: string): Promise<Sheets> {
  const loads = sheetSizes(themeNamed(theme)).flatMap((size, array) =>
    (['albedo', 'surface'] as const).map(async (map) => [
      `${map}${array}`,
      await loadArray(scene, sheetFile(theme, size, map)),
    ]),
  );
  return Object.fromEntries(await Promise.all(loads));
}

async function loadArray(scene: Scene, file: string): Promise<RawTexture2DArray> {
  const image = await createImageBitmap(await (await fetchAsset(`textures/${file}`)).blob());
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(`${file} could not be decoded`);
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const texture = new RawTexture2DArray(data, width, width, height / width, Constants.TEXTUREFORMAT_RGBA, scene);
  texture.wrapU = texture.wrapV = Constants.TEXTURE_WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = Number(new URLSearchParams(location.search).get('aniso') ?? 1);
  texture.updateSamplingMode(Number(new URLSearchParams(location.search).get('samp') ?? 3));
  return texture;
}
