import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import type { Scene } from '@babylonjs/core/scene';

/** Four bytes a texel, filtered, wrapping and without mipmaps. */
export function createByteTexture(scene: Scene, bytes: Uint8Array, width: number, height: number): RawTexture {
  const sampling = Constants.TEXTURE_BILINEAR_SAMPLINGMODE;
  const texture = RawTexture.CreateRGBATexture(bytes, width, height, scene, false, false, sampling);
  texture.wrapU = texture.wrapV = Constants.TEXTURE_WRAP_ADDRESSMODE;
  texture.anisotropicFilteringLevel = 1;
  return texture;
}

/** Uploads one square of a texture. */
export function patch(texture: RawTexture, bytes: Uint8Array, x: number, y: number, side: number): void {
  const internal = texture.getInternalTexture();
  if (internal) (internal.getEngine() as Engine).updateTextureData(internal, bytes, x, y, side, side);
}
