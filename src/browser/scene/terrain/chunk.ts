import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { bindAttributes, createDrawable, type Pass } from '../drawable';
import { ATTRIBUTES, STRIDE, type Triangles } from './vertices';

export const CHUNK_SIDE = 64;
const FIRST_CAPACITY = 1 << 15;
const CROWDED = 1 << 19;

/** One mesh for 64×64 cells. A part is built when it first comes into view, and each frame lists only those in view. */
export class Chunk {
  private readonly parts = new Map<number, Uint32Array>();
  private vertices = new Float32Array(FIRST_CAPACITY * STRIDE);
  private length = 0;
  private uploaded = 0;
  private indices = new Uint32Array(FIRST_CAPACITY);
  private indexCount = 0;
  private gpu?: { mesh: Mesh; buffer: Buffer };

  constructor(
    private readonly material: Material,
    private readonly pass: Pass = 'terrain',
    /** Past this many vertices it starts afresh, which also drops those of walls that have fallen. */
    private readonly crowded = CROWDED,
  ) {}

  has(key: number): boolean {
    return this.parts.has(key);
  }

  /** A part's indices. */
  part(key: number, build: () => Triangles): Uint32Array {
    let part = this.parts.get(key);
    if (!part) {
      const { vertices, indices } = build();
      const first = this.length / STRIDE;
      if (this.length + vertices.length > this.vertices.length) {
        this.vertices = doubled(this.vertices, Float32Array);
        this.dispose();
      }
      this.vertices.set(vertices, this.length);
      this.length += vertices.length;
      part = Uint32Array.from(indices, (index) => first + index);
      this.parts.set(key, part);
    }
    return part;
  }

  forget(key: number): void {
    this.parts.delete(key);
  }

  /** Puts a part in this frame. */
  list(part: Uint32Array): void {
    if (this.indexCount + part.length > this.indices.length) this.indices = doubled(this.indices, Uint32Array);
    this.indices.set(part, this.indexCount);
    this.indexCount += part.length;
  }

  /** Sends the frame's list, and any new vertices, to the GPU. */
  flush(): void {
    this.gpu ??= this.createMesh();
    const { mesh, buffer } = this.gpu;
    if (this.uploaded < this.length)
      buffer.updateDirectly(this.vertices.subarray(this.uploaded, this.length), this.uploaded);
    this.uploaded = this.length;
    mesh.isVisible = this.indexCount > 0;
    const indexBuffer = mesh.geometry?.getIndexBuffer();
    if (indexBuffer) mesh.getEngine().updateDynamicIndexBuffer(indexBuffer, this.indices.subarray(0, this.indexCount));
    mesh.subMeshes[0].indexCount = this.indexCount;
    this.indexCount = 0;
    if (this.length < this.crowded * STRIDE) return;
    this.parts.clear();
    this.length = this.uploaded = 0;
  }

  dispose(): void {
    this.gpu?.mesh.dispose();
    this.gpu?.buffer.dispose();
    this.gpu = undefined;
  }

  private createMesh(): { mesh: Mesh; buffer: Buffer } {
    const mesh = createDrawable(this.pass, this.material);
    const buffer = new Buffer(mesh.getEngine(), this.vertices, true, STRIDE);
    bindAttributes(mesh, buffer, ATTRIBUTES);
    mesh.setIndices(new Uint32Array(3), null, true);
    this.uploaded = this.length;
    return { mesh, buffer };
  }
}

function doubled<Values extends Float32Array | Uint32Array>(
  values: Values,
  Type: new (length: number) => Values,
): Values {
  const longer = new Type(values.length * 2);
  longer.set(values);
  return longer;
}
