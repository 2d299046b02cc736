import { Constants } from '@babylonjs/core/Engines/constants';
import { Batch } from '../batch';
import { createDrawable, type Pass } from '../drawable';
import type { Shaders } from '../shaders/shaders';

export type Tint = readonly [red: number, green: number, blue: number];

/** Squares. All but water are blended, with premultiplied colours, so one call draws both light and shade. */
export function createQuads(shaders: Shaders, kind: 'water' | 'decal' | 'sprite', pass: Pass): Batch {
  const material = shaders.create(kind, pass);
  material.backFaceCulling = false;
  if (kind !== 'water') {
    material.options.needAlphaBlending = true;
    material.alphaMode = Constants.ALPHA_PREMULTIPLIED;
    material.disableDepthWrite = true;
  }
  // A warning shows through whatever stands in front of it.
  if (pass === 'toll') material.depthFunction = Constants.ALWAYS;
  const mesh = createDrawable(pass, material);
  mesh.setVerticesData('position', [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
  mesh.setIndices([0, 1, 2, 0, 2, 3]);
  return new Batch(mesh);
}
