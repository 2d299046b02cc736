import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { bindAttributes, createDrawable, type Pass, setTriangles } from '../drawable';
import { ATTRIBUTES, type Part, STRIDE } from './vertices';

const LEAST_CAPACITY = (1 << 14) * STRIDE;
/** A new buffer holds this many times what is in view. */
const HEADROOM = 4;

const floatsIn = (parts: readonly Part[]): number => parts.reduce((sum, { vertices }) => sum + vertices.length, 0);

/**
 * Draws a list of parts in one call. A part goes to the GPU when it is first listed. A full buffer starts again with
 * only what is in view, so no frame's upload grows with how far the player has walked.
 */
export class PartMesh {
  private listed: Part[] = [];
  private drawn: Part[] = [];
  /** Where each part's first vertex lies in the buffer. */
  private places = new WeakMap<Part, number>();
  private length = 0;
  private indices = new Uint32Array(0);
  private gpu?: { mesh: Mesh; buffer: Buffer; capacity: number };

  constructor(
    private readonly material: Material,
    private readonly pass: Pass = 'terrain',
  ) {}

  /** Puts a part in this frame. */
  list(part: Part): void {
    if (part.indices.length > 0) this.listed.push(part);
  }

  /** The mesh is made even if it is empty, since a level waits for the shaders of those that exist. */
  flush(): void {
    const { listed, drawn } = this;
    this.listed = [];
    if (this.gpu && listed.length === drawn.length && listed.every((part, i) => part === drawn[i])) return;
    const missing = (): Part[] => listed.filter((part) => !this.places.has(part));
    if (this.length + floatsIn(missing()) > (this.gpu?.capacity ?? 0)) this.empty(floatsIn(listed));
    this.gpu ??= this.create(Math.max(LEAST_CAPACITY, HEADROOM * floatsIn(listed)));
    this.upload(this.gpu.buffer, missing());
    this.index(this.gpu.mesh, listed);
    this.drawn = listed;
  }

  dispose(): void {
    this.gpu?.mesh.dispose();
    this.gpu?.buffer.dispose();
    this.gpu = undefined;
  }

  private empty(needed: number): void {
    this.places = new WeakMap();
    this.length = 0;
    if (needed * 2 > (this.gpu?.capacity ?? 0)) this.dispose();
  }

  private create(capacity: number): { mesh: Mesh; buffer: Buffer; capacity: number } {
    const mesh = createDrawable(this.pass, this.material);
    const buffer = new Buffer(mesh.getEngine(), new Float32Array(capacity), true, STRIDE);
    bindAttributes(mesh, buffer, ATTRIBUTES);
    return { mesh, buffer, capacity };
  }

  private upload(buffer: Buffer, parts: readonly Part[]): void {
    if (parts.length === 0) return;
    const start = this.length;
    const vertices = new Float32Array(floatsIn(parts));
    for (const part of parts) {
      this.places.set(part, this.length / STRIDE);
      vertices.set(part.vertices, this.length - start);
      this.length += part.vertices.length;
    }
    buffer.updateDirectly(vertices, start);
  }

  private index(mesh: Mesh, parts: readonly Part[]): void {
    const total = parts.reduce((sum, { indices }) => sum + indices.length, 0);
    if (total > this.indices.length) this.indices = new Uint32Array(2 * total);
    const all = this.indices;
    let count = 0;
    for (const part of parts) {
      const { indices } = part;
      const first = this.places.get(part) ?? 0;
      for (let i = 0; i < indices.length; i++) all[count++] = first + indices[i];
    }
    setTriangles(mesh, all.subarray(0, count));
    mesh.isVisible = count > 0;
  }
}
