import { Constants } from '@babylonjs/core/Engines/constants';
import { RawTexture2DArray } from '@babylonjs/core/Materials/Textures/rawTexture2DArray';
import type { Scene } from '@babylonjs/core/scene';
import { SHEET_SIZE, sheetFile, sheetSizes, themeNamed } from '../../../core/content/themes';
import { fetchAsset } from '../assets';

/** Texture arrays, by the names that the terrain shader gives them. */
export type Sheets = Record<string, RawTexture2DArray>;

/** The outward part of a normal, against slopes of -1 to 1. */
const FLATNESS = 0.6;

export async function loadSheets(scene: Scene, theme: string): Promise<Sheets> {
  const load = async (map: 'albedo' | 'surface'): Promise<Uint8ClampedArray> => {
    const files = sheetSizes(themeNamed(theme)).map((size) => fetchAsset(`textures/${sheetFile(theme, size, map)}`));
    return stack(
      await Promise.all(files.map(async (file) => createImageBitmap(await (await file).blob()))),
      SHEET_SIZE,
    );
  };
  const [albedo, surface] = await Promise.all([load('albedo'), load('surface')]);
  return uploadSheets(scene, 0, SHEET_SIZE, albedo, surface);
}

/** The pixels of columns of square sheets, each sheet brought to one size. */
function stack(columns: readonly ImageBitmap[], size: number): Uint8ClampedArray {
  const sheets = columns.flatMap((image) =>
    Array.from({ length: image.height / image.width }, (_, index) => ({ image, top: index * image.width })),
  );
  const context = new OffscreenCanvas(size, size * sheets.length).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The textures could not be decoded');
  for (const [layer, { image, top }] of sheets.entries())
    context.drawImage(image, 0, top, image.width, image.width, 0, layer * size, size, size);
  for (const image of columns) image.close();
  return context.getImageData(0, 0, size, size * sheets.length).data;
}

/** `surface` has the slopes along u and v, and gloss. `filterSheets` chooses how the arrays are filtered. */
export function uploadSheets(
  scene: Scene,
  array: number,
  size: number,
  albedo: Uint8ClampedArray,
  surface: Uint8ClampedArray,
): Sheets {
  const tilts = new Uint8Array(surface.length / 2);
  for (let i = 0; i < surface.length; i += 4) {
    const u = surface[i] / 127.5 - 1;
    const v = surface[i + 1] / 127.5 - 1;
    const scale = 127.5 / Math.sqrt(u * u + v * v + FLATNESS * FLATNESS);
    tilts[i >> 1] = 128 + u * scale;
    tilts[(i >> 1) + 1] = 128 + v * scale;
    // Gloss moves in with the colour: two channels are cheaper to filter than four.
    albedo[i + 3] = surface[i + 2];
  }
  const upload = (data: ArrayBufferView, format: number): RawTexture2DArray => {
    const layers = albedo.length / (size * size * 4);
    const texture = new RawTexture2DArray(data, size, size, layers, format, scene, true, false);
    texture.wrapU = texture.wrapV = Constants.TEXTURE_WRAP_ADDRESSMODE;
    return texture;
  };
  return {
    [`albedo${array}`]: upload(albedo, Constants.TEXTUREFORMAT_RGBA),
    [`surface${array}`]: upload(tilts, Constants.TEXTUREFORMAT_RG),
  };
}
