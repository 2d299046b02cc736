import { Constants } from '@babylonjs/core/Engines/constants';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { INSTANCE } from '../batch';
import { createDrawable, drawFirst, type Pass, setTriangles } from '../drawable';
import type { Shaders } from '../shaders/shaders';
import { Stream } from '../stream';

export type Tint = readonly [red: number, green: number, blue: number];

const CORNERS = [
  [-1, -1, 0],
  [1, -1, 0],
  [1, 1, 0],
  [-1, 1, 0],
];
const HALVES = [0, 1, 2, 0, 2, 3];

/**
 * Squares. All but water are blended, with premultiplied colours, so one call draws both light and shade. Each corner
 * has its own copy of the square's instance, since a software renderer takes every true instance as a call.
 */
export class Quads {
  private readonly mesh: Mesh;
  private readonly corners: Stream;
  private indexed = 0;

  constructor(shaders: Shaders, kind: 'water' | 'decal' | 'sprite', pass: Pass) {
    const material = shaders.create(kind, pass);
    material.backFaceCulling = false;
    if (kind !== 'water') {
      material.options.needAlphaBlending = true;
      material.alphaMode = Constants.ALPHA_PREMULTIPLIED;
      material.disableDepthWrite = true;
    }
    // A warning shows through whatever stands in front of it.
    if (pass === 'toll') material.depthFunction = Constants.ALWAYS;
    this.mesh = createDrawable(pass, material);
    this.corners = new Stream(this.mesh, { position: 3, ...INSTANCE }, false);
    this.index(1);
  }

  add(...instance: number[]): void {
    for (const corner of CORNERS) {
      this.corners.write(corner);
      this.corners.write(instance);
    }
  }

  /** Makes what was added the next frame's squares. */
  flush(): void {
    const count = this.corners.flush() / CORNERS.length;
    if (count > this.indexed) this.index(count * 4);
    drawFirst(this.mesh, count * HALVES.length);
  }

  private index(count: number): void {
    const indices = new Uint32Array(count * HALVES.length);
    for (let i = 0; i < indices.length; i++)
      indices[i] = Math.floor(i / HALVES.length) * CORNERS.length + HALVES[i % HALVES.length];
    setTriangles(this.mesh, indices);
    this.indexed = count;
  }
}
