import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { bindAttributes, createDrawable, type Pass } from '../drawable';
import { ATTRIBUTES, type Polygon, STRIDE, type Triangles } from './vertices';

export const CHUNK_SIDE = 64;
const FIRST_CAPACITY = 1 << 15;
const CROWDED = 1 << 19;

/** Some of a chunk's triangles. Its polygons count from the start of its own vertices. */
export interface Part {
  readonly start: number;
  readonly indices: Uint32Array;
  readonly polygons: readonly Polygon[];
}

/** One mesh, which grows by parts. Each frame lists only those in view. */
export class Chunk<Key = number> {
  private readonly parts = new Map<Key, Part>();
  private vertices = new Float32Array(FIRST_CAPACITY * STRIDE);
  private length = 0;
  private uploaded = 0;
  private indices = new Uint32Array(FIRST_CAPACITY);
  private listed: Part[] = [];
  private drawn: Part[] = [];
  private gpu?: { mesh: Mesh; buffer: Buffer };

  constructor(
    private readonly material: Material,
    private readonly pass: Pass = 'terrain',
    /** Past this many vertices it starts afresh, which also drops the parts that have been replaced. */
    private readonly crowded = CROWDED,
  ) {}

  get(key: Key): Part | undefined {
    return this.parts.get(key);
  }

  set(key: Key, { vertices, indices, polygons = [] }: Triangles): Part {
    const part = { start: this.length, indices: new Uint32Array(indices), polygons };
    if (this.length + vertices.length > this.vertices.length) {
      const longer = new Float32Array(2 * Math.max(this.vertices.length, vertices.length));
      longer.set(this.vertices);
      this.vertices = longer;
      this.dispose();
    }
    this.vertices.set(vertices, this.length);
    for (let i = 0; i < indices.length; i++) part.indices[i] += this.length / STRIDE;
    this.length += vertices.length;
    this.parts.set(key, part);
    return part;
  }

  /** From a part's first onward. */
  verticesOf(part: Part): Float32Array {
    return this.vertices.subarray(part.start);
  }

  /** Puts a part in this frame. */
  list(part: Part): void {
    this.listed.push(part);
  }

  /** Sends the frame's list, and any new vertices, to the GPU. */
  flush(): void {
    const { listed, drawn } = this;
    this.listed = [];
    if (!this.gpu && listed.length === 0) return;
    this.gpu ??= this.createMesh();
    const { mesh, buffer } = this.gpu;
    if (this.uploaded < this.length)
      buffer.updateDirectly(this.vertices.subarray(this.uploaded, this.length), this.uploaded);
    this.uploaded = this.length;
    if (listed.length !== drawn.length || listed.some((part, i) => part !== drawn[i])) this.index(mesh, listed);
    if (this.length < this.crowded * STRIDE) return;
    this.parts.clear();
    this.length = this.uploaded = 0;
  }

  dispose(): void {
    this.gpu?.mesh.dispose();
    this.gpu?.buffer.dispose();
    this.gpu = undefined;
    this.drawn = [];
  }

  private index(mesh: Mesh, parts: Part[]): void {
    const total = parts.reduce((sum, { indices }) => sum + indices.length, 0);
    if (total > this.indices.length) this.indices = new Uint32Array(2 * total);
    let count = 0;
    for (const { indices } of parts) {
      this.indices.set(indices, count);
      count += indices.length;
    }
    const indexBuffer = mesh.geometry?.getIndexBuffer();
    if (indexBuffer) mesh.getEngine().updateDynamicIndexBuffer(indexBuffer, this.indices.subarray(0, count));
    mesh.isVisible = count > 0;
    mesh.subMeshes[0].indexCount = count;
    this.drawn = parts;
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
