import { Constants } from '@babylonjs/core/Engines/constants';
import { Batch } from '../batch';
import { createDrawable } from '../drawable';
import type { Shaders } from '../shaders/shaders';

export type Tint = readonly [red: number, green: number, blue: number];

/** Blended squares. Colours are premultiplied, so one call draws both light and shade. */
export function createQuads(shaders: Shaders, kind: 'decal' | 'sprite'): Batch {
  const material = shaders.create(kind);
  material.options.needAlphaBlending = true;
  material.alphaMode = Constants.ALPHA_PREMULTIPLIED;
  material.backFaceCulling = false;
  material.disableDepthWrite = true;
  const mesh = createDrawable(`${kind}s`, material);
  mesh.setVerticesData('position', [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
  mesh.setIndices([0, 1, 2, 0, 2, 3]);
  return new Batch(mesh);
}
