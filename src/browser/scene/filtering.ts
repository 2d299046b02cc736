import { Constants } from '@babylonjs/core/Engines/constants';
import type { Scene } from '@babylonjs/core/scene';
import type { Quality } from './picture';

const { TEXTURE_LINEAR_LINEAR_MIPLINEAR: BLENDED, TEXTURE_LINEAR_LINEAR_MIPNEAREST: STEPPED } = Constants;
/** Under filtered colour, unfiltered slopes do not show. */
const UNFILTERED = Constants.TEXTURE_NEAREST_NEAREST_MIPNEAREST;
const ANISOTROPY = 8;
/** Close up, a sheet this small shows its pixels, and not a blur. */
const PIXEL_ART = 64;
const CRISP = Constants.TEXTURE_NEAREST_LINEAR_MIPLINEAR;

/** Filters the terrain's sheets as finely as a quality allows. */
export function filterSheets(scene: Scene, { isSmooth }: Quality): void {
  for (const sheet of scene.textures) {
    if (!sheet.is2DArray) continue;
    const isSlopes = sheet.textureFormat === Constants.TEXTUREFORMAT_RG;
    const cheapest = isSlopes ? UNFILTERED : STEPPED;
    const sampling = sheet.getSize().width <= PIXEL_ART ? CRISP : isSmooth ? BLENDED : cheapest;
    if (sheet.getInternalTexture()?.samplingMode !== sampling) sheet.updateSamplingMode(sampling);
    sheet.anisotropicFilteringLevel = isSmooth ? ANISOTROPY : 1;
  }
}
