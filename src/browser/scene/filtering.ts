import { Constants } from '@babylonjs/core/Engines/constants';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { Scene } from '@babylonjs/core/scene';
import type { Quality } from './picture';

const ANISOTROPY = 8;
/** Close up, a sheet this small shows its pixels, and not a blur. */
const PIXEL_ART = 64;

function samplingOf(sheet: BaseTexture, { isSmooth, isPlain }: Quality): number {
  if (sheet.getSize().width <= PIXEL_ART) return Constants.TEXTURE_NEAREST_LINEAR_MIPLINEAR;
  if (isSmooth) return Constants.TEXTURE_LINEAR_LINEAR_MIPLINEAR;
  // Under filtered colour, unfiltered slopes do not show.
  const isRaw = isPlain || sheet.textureFormat === Constants.TEXTUREFORMAT_RG;
  return isRaw ? Constants.TEXTURE_NEAREST_NEAREST_MIPNEAREST : Constants.TEXTURE_LINEAR_LINEAR_MIPNEAREST;
}

/** Filters the terrain's sheets as finely as a quality allows. */
export function filterSheets(scene: Scene, quality: Quality): void {
  for (const sheet of scene.textures) {
    if (!sheet.is2DArray) continue;
    const sampling = samplingOf(sheet, quality);
    if (sheet.getInternalTexture()?.samplingMode !== sampling) sheet.updateSamplingMode(sampling);
    sheet.anisotropicFilteringLevel = quality.isSmooth ? ANISOTROPY : 1;
  }
}
